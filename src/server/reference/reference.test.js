import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer } from '../../../test/support/server.js';
import { GAMES } from '../../games/index.ts';

let server, described;
beforeAll(async () => {
  server = await startServer();
  described = await server.request('GET', '/api/openapi.json');
});
afterAll(() => server.stop());

test('every action of every game is described, once', () => {
  const { schemas } = described.json.components;
  for (const { id } of GAMES) {
    for (const type of Object.keys(server.services.campaigns.actionsOf(id))) {
      const found = [schemas[`table.${type}`], schemas[`${id}.${type}`]].filter(Boolean);
      expect(found, type).toMatchObject([
        { description: expect.stringMatching(/\w/), properties: { type: { const: type } } },
      ]);
    }
  }
});

test('every reference in the description leads somewhere', () => {
  const pointers = new Set(Array.from(described.text.matchAll(/"\$ref":"([^"]*)"/g), ([, pointer]) => pointer));
  const follow = (pointer) =>
    pointer
      .split('/')
      .slice(1)
      .reduce((part, key) => part?.[key], described.json);
  expect(pointers.size).toBeGreaterThan(50);
  expect([...pointers].filter((pointer) => !follow(pointer))).toEqual([]);
});

test('the reference page shows routes and actions with their inputs, and runs no script', async () => {
  const { text } = await server.request('GET', '/api/reference');
  expect(text).toContain('<b>POST /api/campaigns/{campaign}/actions</b>');
  expect(text).toMatch(/<b>roll<\/b>[^#]*?<code>notation<\/code>: text/);
  expect(text).not.toMatch(/<script|undefined/);
});

test.each(GAMES.map(({ id }) => id))('an editor can fetch the schema of %s packs', async (game) => {
  expect((await server.request('GET', `/api/games/${game}/pack.schema.json`)).json.properties).toHaveProperty('name');
});
