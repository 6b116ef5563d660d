import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer } from '../../../test/support/server.js';

let server, gm, one;
beforeAll(async () => {
  server = await startServer();
  ({ gm, one } = await server.openTable('story-d20', { sample: true, name: 'Café "Noir"; ../\r\n' }));
});
afterAll(() => server.stop());

test('a transcript holds what that seat may read, under a safe name', async () => {
  await gm.act('post', { text: 'Rain falls. [private=Two]You are followed.[/private]' });
  for (const format of ['markdown', 'html', 'bbcode']) {
    const { text, headers } = await one.get(`/transcript?format=${format}`);
    expect(text).toContain('Rain falls');
    expect(text).not.toContain('followed');
    expect(headers.get('content-disposition')).toMatch(/^attachment; filename\*=UTF-8''caf%C3%A9-noir\.\w+$/);
  }
  expect((await one.get('/transcript?format=pdf')).json).toMatchObject({ status: 400, field: 'format' });
});

test('a query’s empty values count as left out', async () => {
  for (const [read, empty] of [
    ['/feed', 'limit=&before=&search=&seat=&as='],
    ['/transcript', 'format='],
  ]) {
    expect((await one.get(`${read}?${empty}`)).text).toBe((await one.get(read)).text);
  }
});

test('an exported character can be imported, and a player cannot export an NPC', async () => {
  const { characters } = await gm.view();
  const file = (await one.get(`/characters/${characters.find(({ npc }) => !npc).id}/export`)).json;
  expect(await gm.act('character.import', { file })).toHaveProperty('character');
  expect((await one.get(`/characters/${characters.find(({ npc }) => npc).id}/export`)).status).toBe(404);
});

test.each(['yaml', 'json'])('a campaign’s content as %s would change nothing if added again', async (format) => {
  const { text } = await gm.get(`/pack?format=${format}`);
  expect((await gm.request('POST', '/pack/preview', { body: { text } })).json).toMatchObject({
    sections: [],
    numbers: [],
  });
});

test('a pack’s mistakes come back with their places', async () => {
  const { json } = await gm.request('POST', '/pack/preview', {
    body: { text: 'game: story-d20\nname: A\nlanguags: []' },
  });
  expect(json.mistakes).toMatchObject([{ line: 3, column: 1 }]);
});
