import fc from 'fast-check';
import { expect, test } from 'vitest';
import { starter } from '../../../test/support/here-be-dragons-rules.js';
import { openTable } from '../../../test/support/table.js';
import { seededDice } from '../../dice/sources.ts';
import { forecast } from '../../odds/forecast.ts';
import { bestAttack } from '../../rules/here-be-dragons/index.ts';
import { readDocument } from '../../table/content/document.ts';
import { fightFile } from './fight-file.ts';

const read = (text) => readDocument(text, fightFile(starter));
const file = (hero) =>
  `game: here-be-dragons\nsides:\n  Heroes:\n    - ${hero}\n  Foes:\n    - { name: Thug, template: thug, count: 3 }`;

test('a fight file reads the same however its names are written', () => {
  const clean = read(file('{ name: Rock, abilities: { Brawling: 5 }, characteristics: { body: 1 }, gear: [Sword] }'));
  const casual = read(
    file('{ name: Rock, abilities: { close combat: 5 }, characteristics: { Body: 1 }, gear: [sword] }'),
  );
  expect(clean.fighters.map(({ name }) => name)).toEqual(['Rock', 'Thug 1', 'Thug 2', 'Thug 3']);
  expect(forecast(casual, { fights: 200 })).toEqual(forecast(clean, { fights: 200 }));
});

test('every mistake in a fight file is reported with the nearest word', () => {
  expect(() => read(file('{ name: Rock, abilities: { Brawlin: 5 }, gear: [Swerd] }'))).toThrow(/Brawling.*Sword/s);
});

const level = fc.integer({ min: 0, max: 6 });
const fighter = fc.record({
  named: fc.boolean(),
  abilities: fc.record({ Brawling: level, 'Ranged Combat': level, Reactions: level, Sorcery: level, Willpower: level }),
  characteristics: fc.record({ body: fc.integer({ min: 1, max: 3 }), spirit: fc.integer({ min: 1, max: 3 }) }),
  gear: fc.subarray(['Sword', 'Flare gun', 'Firefighter’s coat', 'Light shield']),
});
const side = fc.array(
  fighter.map((one) => ({ name: 'Someone', ...one })),
  { minLength: 1, maxLength: 3 },
);

/** Plays the forecast's tactics at a real table, one action at a time. */
async function playAtTable(sides, seed) {
  const { gm } = await openTable('here-be-dragons', { dice: seededDice(seed) });
  const sideOf = {};
  for (const [name, fighters] of Object.entries(sides)) {
    for (const one of fighters) sideOf[(await gm.act('npc.create', one)).character] = name;
  }
  await gm.act('fight.start', { fighters: Object.keys(sideOf), sides: sideOf });
  for (let rounds = 1; ; ) {
    const { fight, characters } = gm.view();
    const attacker = characters.find(({ id }) => id === fight.current);
    const foe = characters.find(({ id, down }) => !down && sideOf[id] !== sideOf[attacker.id]);
    if (!foe)
      return {
        winner: Object.keys(sides).indexOf(sideOf[attacker.id]),
        rounds,
        down: characters.map(({ down }) => down),
      };
    rounds = fight.round;
    const { ability, weapon } = bestAttack(attacker, starter.abilities);
    await gm.act('attack', {
      character: attacker.id,
      ability: ability.name,
      weapon: weapon?.name,
      targets: [foe.id],
      endTurn: true,
    });
  }
}

test('a forecast’s fight and the table’s agree on the same dice', { timeout: 60_000 }, async () => {
  const agree = fc.asyncProperty(fc.record({ Red: side, Blue: side }), fc.nat(), async (sides, seed) => {
    const forecasted = read(JSON.stringify({ game: 'here-be-dragons', sides })).fight(seededDice(seed));
    expect(await playAtTable(sides, seed)).toEqual(forecasted);
  });
  await fc.assert(agree, { numRuns: 15 });
});
