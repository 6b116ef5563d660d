import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as rules from './index.ts';

const { attempt, chanceToHit, chanceToSucceed, forecast, matchup, newSheet } = rules;
const sheet = newSheet({ background: 'Guard' });
const FACES = Array.from({ length: 20 }, (_, index) => index + 1);
const sources = fc.subarray(['one', 'another']);
const attempts = fc
  .record({ modifier: fc.integer({ min: -8, max: 8 }), advantage: sources, disadvantage: sources })
  .map((approach) => attempt(sheet, approach));

/** The total for each of the 400 ways in which two d20 can fall, through the real roll. */
const everyTotal = (tried) =>
  FACES.flatMap((first) => FACES.map((second) => [first, second])).map(
    (faces) => rules.rollCheck(tried, undefined, () => ({ roll: () => faces.pop() })).roll.total,
  );

test('the chance of a check is the share of all rolls that succeed', () => {
  fc.assert(
    fc.property(attempts, fc.integer({ min: -10, max: 32 }), (tried, difficulty) => {
      const successes = everyTotal(tried).filter((total) => total >= difficulty).length;
      expect(chanceToSucceed(tried, difficulty)).toBeCloseTo(successes / 400, 12);
    }),
  );
});

test('the chance to hit is the share of all opposed rolls that the attacker wins outright', () => {
  fc.assert(
    fc.property(attempts, attempts, (attack, defence) => {
      const defences = everyTotal(defence);
      const hits = everyTotal(attack).reduce((sum, total) => sum + defences.filter((other) => other < total).length, 0);
      expect(chanceToHit(attack, defence)).toBeCloseTo(hits / 160_000, 12);
    }),
    { numRuns: 20 },
  );
});

const duel = (one, other) =>
  matchup({
    sides: [one, other].map((changes, index) => ({
      name: `Side ${index}`,
      fighters: [{ name: 'Duellist', trained: false, sheet: { ...sheet, ...changes } }],
    })),
  });

test('a forecast of a duel to first blood gives the first striker 1 / (2 − 0.475)', () => {
  const { sides } = forecast(duel({ hitPoints: 1 }, { hitPoints: 1 }));
  expect(Math.abs(sides[0].wins - 1 / (2 - 0.475))).toBeLessThan(sides[0].margin);
});

test('a fight in which nobody can deal damage is a stalemate', () => {
  expect(forecast(duel({ damage: '0' }, { damage: '0' }), { fights: 5 })).toMatchObject({
    stalemates: 1,
    meanRounds: 100,
  });
});
