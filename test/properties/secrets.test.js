import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testStore } from '../support/databases.js';
import { GAME_IDS, openRandomTable, randomMoves } from '../support/random-play.js';

/** Things that the seat Two must never learn of. */
const SECRET_MOVES = [
  () => ['gm', 'post', { text: '[private=One]A tripwire, [[1d6]] feet ahead.[/private]' }],
  () => ['one', 'post', { text: '/w Keeper I pocket the key.' }],
  () => ['one', 'roll', { notation: '1d20 # lying', secret: true }],
  ({ check, heroes }) => ['one', 'check', { ...check, character: heroes[0].id, secret: true }],
  ({ check, anyone }) => ['gm', 'check', { ...check, character: anyone(), secret: 'gm', difficulty: 15 }],
  ({ check, heroes }) => ['gm', 'call', { characters: [heroes[0].id], check: { ...check, secret: true } }],
  ({ newFoe }) => ['gm', 'npc.create', { ...newFoe, name: 'Lurker', hidden: true }],
  ({ newFoe, den }) => ['gm', 'npc.create', { ...newFoe, name: 'Rat', count: 2, scene: den }],
  ({ foe }) => ['gm', 'conditions.set', { character: foe, conditions: ['Bribed'] }],
  ({ foe }) => ['gm', 'note.set', { character: foe, text: 'Did it.' }],
  ({ heroes }) => ['one', 'note.set', { character: heroes[0].id, text: 'Trust nobody.' }],
  () => ['gm', 'handout.create', { title: 'The will', text: 'All to the cat.', hidden: true }],
  () => ['gm', 'scene.create', { title: 'The finale', seats: [] }],
  ({ den }) => ['one', 'post', { text: 'Down here it is dark.', scene: den }],
  ({ den, check, heroes }) => ['one', 'check', { ...check, character: heroes[0].id, scene: den }],
  ({ den, table }) => ['gm', 'post.request', { seats: [table.one.id], scene: den }],
  ({ aside, pick }) => [
    'gm',
    'post.edit',
    { entry: aside, text: `Calm. [private=One]${pick(['Duck', 'Run'])}![/private] Quiet.` },
  ],
];

async function openWithSecrets(game, store) {
  const table = await openRandomTable(game, { store });
  const { gm, one, two, cast } = table;
  cast.newFoe = game === 'here-be-dragons' ? { named: true } : {};
  cast.den = (await gm.act('scene.create', { title: 'The cellar', seats: [one.id] })).scene;
  cast.aside = (await gm.action('post', { text: 'Calm. [private=One]Hide![/private] Quiet.' })).id;
  return { ...table, pushes: two.listen() };
}

const moreRats = ({ newFoe }) => ['gm', 'npc.create', { ...newFoe, name: 'Rat', count: 2 }];

// The end of a session is where the ticks of secret rolls are meant to come out.
const reveals = ({ type }) => type === 'session.end';

test.each(GAME_IDS)('%s: two campaigns that differ only in secrets give an outsider the same', async (game) => {
  const store = await testStore();
  let secrets = 0;
  const property = fc.asyncProperty(randomMoves(30), async (seeds) => {
    const [plain, secretive] = [await openWithSecrets(game, store), await openWithSecrets(game, store)];
    for (const [index, seed] of seeds.entries()) {
      const secret = secretive.choose(`secret${index}`, seed + 7, SECRET_MOVES);
      if (!(await secretive.send(secret)).refusal) secrets++;
      const step = plain.choose(`move${index}`, seed, index === 10 ? [moreRats] : undefined);
      if (reveals(step)) continue;
      const answers = [await plain.send(step), await secretive.send(step)];
      if (step.who === 'two') expect(answers[1]).toEqual(answers[0]);
    }
    expect(secretive.pushes).toEqual(plain.pushes);
    expect(secretive.two.view()).toEqual(plain.two.view());
    expect(await secretive.two.feed()).toEqual(await plain.two.feed());
    expect(await secretive.two.feed({ search: 'tripwire' })).toEqual([]);
    expect(await secretive.two.reading().summary()).toEqual(await plain.two.reading().summary());
  });
  await fc.assert(property, { numRuns: 12, endOnFailure: true });
  expect(secrets).toBeGreaterThan(200);
});
