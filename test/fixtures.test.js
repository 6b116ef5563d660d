import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { restore } from '../src/store/restore.ts';
import { HOST_KEY } from './support/client.js';
import { testFolder } from './support/databases.js';
import { startServer } from './support/server.js';

const FIXTURES = join(import.meta.dirname, 'fixtures');

async function serve(settings) {
  const server = await startServer(settings);
  onTestFinished(server.stop);
  return server;
}

/** `seats` are those of `facts`: the GM, a player who knows a secret, and one who does not. */
async function expectToPlayOn(seats, facts) {
  for (const [index, seat] of seats.entries()) {
    expect((await seat.view()).characters.map(({ name }) => name)).toEqual(facts.seats[index].characters);
    expect((await seat.feed()).map(({ id }) => id)).toEqual(facts.seats[index].entries);
  }
  const [gm, one, two] = seats;
  expect([await one.feed('search=trapped'), await two.feed('search=trapped')]).toMatchObject([[{}], []]);
  expect((await two.get(`/pictures/${facts.picture}`)).ok).toBe(true);
  expect((await gm.act('amend', { action: facts.roll.id, changes: { modifier: 2 } })).total).toBe(facts.roll.total + 2);
  const { prompts, fight } = await one.view();
  expect(await one.act('prompt.answer', { prompt: prompts[0].id })).toHaveProperty('success');
  expect(fight).toMatchObject({ scene: 'main' });
}

describe.each(readdirSync(FIXTURES).filter((name) => /^\d/.test(name)))('what version %s saved', (version) => {
  const saved = (name) => join(FIXTURES, version, name);
  const games = JSON.parse(readFileSync(saved('facts.json'), 'utf8'));

  test.each(games)('its database of $game opens with the same tokens, and plays on', async (facts) => {
    const data = testFolder();
    await restore(data, saved('database.sqlite'));
    const server = await serve({ data });
    await expectToPlayOn(
      facts.seats.map(({ token }) => server.seatAt({ campaign: facts.campaign, token })),
      facts,
    );
  });

  test.each(games)('its export of $game imports, and plays on', async (facts) => {
    const server = await serve();
    const upload = {
      body: readFileSync(saved(`${facts.game}.jsonl`)),
      headers: { 'content-type': 'application/x-ndjson' },
    };
    const gm = server.seatAt(
      (await server.request('POST', '/api/campaigns/import', { token: HOST_KEY, ...upload })).json,
    );
    const linked = async ({ seat }) =>
      server.seatAt({
        campaign: gm.campaign,
        token: (await gm.request('POST', '/links', { body: { seat } })).json.key,
      });
    await expectToPlayOn(await Promise.all(facts.seats.map(linked)), facts);
  });
});
