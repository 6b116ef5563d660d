// Saves what this version writes into test/fixtures/VERSION, which every later version must open. Run it at a release.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backUp } from '../src/store/backups.ts';
import { VERSION } from '../src/version.ts';
import { SLUG } from '../test/support/moves.js';
import { startServer } from '../test/support/server.js';
import { PIXEL } from '../test/support/transfer.js';
import { ROOT } from './run.mjs';

const GAMES = {
  'here-be-dragons': { hero: { abilities: SLUG, perk: 'Steady Hand' }, check: { ability: 'Stealth' } },
  'story-d20': { hero: { background: 'Sailor', languages: ['Common'] }, check: {} },
};

/** The sample table, played until it has a secret, a picture, a prompt, a fight and a roll. */
async function play(server, game, { hero, check }) {
  const { gm, one, two } = await server.openTable(game, { sample: true });
  const { character } = await one.act('character.create', { name: 'Zoë', ...hero });
  const upload = await gm.request('POST', '/pictures', { body: PIXEL, headers: { 'content-type': 'image/png' } });
  const { picture } = upload.json;
  await gm.act('handout.create', { title: 'The map', text: 'Here be dragons.', picture });
  const { scene } = await gm.act('scene.create', { title: 'The cellar', seats: [one.id] });
  await gm.act('post', { scene, text: 'The stairs creak [[1d6]] times.' });
  await gm.act('post', { text: 'A door. [private=Zoë]It is trapped.[/private]' });
  await gm.act('call', { characters: [character], check: { ...check, difficulty: 12 } });
  await gm.act('fight.start', { fighters: [character, (await gm.view()).characters.find(({ npc }) => npc).id] });
  const roll = await gm.action('check', { character, ...check, difficulty: 15, override: true });
  await one.request('POST', '/read', { body: { scene: 'main', entry: roll.id } });

  const seats = [];
  for (const seat of [gm, one, two]) {
    const characters = (await seat.view()).characters.map(({ name }) => name);
    seats.push({ seat: seat.id, token: seat.token, characters, entries: (await seat.feed()).map(({ id }) => id) });
  }
  const total = roll.result.total;
  return {
    file: (await gm.get('/export')).text,
    facts: { game, campaign: gm.campaign, picture, roll: { id: roll.id, total }, seats },
  };
}

const folder = join(ROOT, 'test/fixtures', VERSION);
mkdirSync(folder, { recursive: true });
const server = await startServer();
try {
  const games = [];
  for (const [game, inputs] of Object.entries(GAMES)) games.push(await play(server, game, inputs));
  // This comes first, as it refuses to overwrite the fixtures of a version that has them.
  await backUp(server.data, join(folder, 'database.sqlite'));
  for (const { file, facts } of games) writeFileSync(join(folder, `${facts.game}.jsonl`), file);
  writeFileSync(
    join(folder, 'facts.json'),
    `${JSON.stringify(
      games.map(({ facts }) => facts),
      null,
      2,
    )}\n`,
  );
} finally {
  await server.stop();
}
