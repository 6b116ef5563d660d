import { expect, test } from 'vitest';
import { attempt, withFaces } from '../../../test/support/here-be-dragons-rules.js';
import { chanceOfSuccess, chancesOpposed, chanceToImprove, outcomeOf, rollAction } from './index.ts';

test.each([
  [3, 99 / 100],
  [10, 47 / 50],
  [18, 199 / 500],
  [30, 231 / 5000],
  [40, 323 / 50_000],
])('Ability 5 meets difficulty %i with chance %f', (difficulty, chance) =>
  expect(chanceOfSuccess(5, difficulty)).toBeCloseTo(chance, 11),
);

/** Every action roll in which a die explodes at most six times, by total and Fumble, with its chance. */
function everyRoll(level) {
  const chains = [0, 1, 2, 3, 4, 5, 6].flatMap((tens) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((last) => [...Array(tens).fill(10), last]),
  );
  const rolls = new Map();
  for (const [one, other] of chains.flatMap((one) => chains.map((other) => [one, other]))) {
    const faces = [one[0], other[0], ...one.slice(1), ...other.slice(1)];
    const roll = withFaces(faces, (dice) => rollAction(attempt('Stealth', level), dice()));
    const key = `${roll.total} ${roll.fumble}`;
    rolls.set(key, { roll, chance: (rolls.get(key)?.chance ?? 0) + 0.1 ** faces.length });
  }
  return [...rolls.values()];
}

test.each([
  [0, 0],
  [5, 2],
  [1, 14],
])('the chances of %i against %i equal a count of the real rolls', (mine, theirs) => {
  const counted = { win: 0, draw: 0, lose: 0 };
  const opposing = everyRoll(theirs);
  for (const one of everyRoll(mine)) {
    for (const other of opposing) counted[outcomeOf(one.roll, other.roll)] += one.chance * other.chance;
  }
  for (const [outcome, chance] of Object.entries(chancesOpposed(mine, theirs)))
    expect(chance).toBeCloseTo(counted[outcome], 5);
});

test('with Body 2, level 5 rises half the time, 8 never and 1 always', () => {
  expect([5, 8, 1].map((level) => chanceToImprove(level, 2))).toEqual([0.5, 0, 1]);
});
