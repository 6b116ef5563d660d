import { expect, test } from 'vitest';
import { refusalOf } from '../../test/support/refusals.js';
import { enteredDice, secureDice, seededDice } from './sources.ts';

const rolls = (dice, count, sides) => Array.from({ length: count }, () => dice.roll(sides));

test.each([
  ['secure', secureDice],
  ['seeded', seededDice(7)],
])('%s dice show every face, and every pair in a row, about equally often', (_, dice) => {
  const pairs = new Array(36).fill(0);
  for (let index = 0; index < 72_000; index++) pairs[(dice.roll(6) - 1) * 6 + dice.roll(6) - 1]++;
  const chiSquared = pairs.reduce((sum, seen) => sum + (seen - 2000) ** 2 / 2000, 0);
  // Fair dice pass 120, at 35 degrees of freedom, less than once in a thousand million runs.
  expect(chiSquared).toBeLessThan(120);
  expect(new Set(rolls(dice, 300, 'F'))).toEqual(new Set([-1, 0, 1]));
});

test('a die whose sides do not divide the draws has no favourite faces', () => {
  const sides = 3 * 2 ** 28;
  const low = rolls(seededDice(1), 9000, sides).filter((face) => face <= sides / 3);
  expect(low.length / 9000).toBeCloseTo(1 / 3, 1);
});

test('a seed gives the same faces each time, and other seeds give others', () => {
  const faces = (seed) => rolls(seededDice(seed), 20, 20).join();
  expect(faces(1)).toBe(faces(1));
  expect(new Set([0, 1, 2, -1, 2 ** 32, 2 ** 32 + 1].map(faces)).size).toBe(6);
  expect(refusalOf(() => seededDice(0.5)).field).toBe('seed');
});

test('entered faces are used first, and the rest are rolled', () => {
  const dice = enteredDice([6, 2], seededDice(1));
  expect([dice.roll(6), dice.left()]).toEqual([6, 1]);
  expect(rolls(dice, 3, 6)).toEqual([2, ...rolls(seededDice(1), 2, 6)]);
  expect(refusalOf(dice.finish)).toBeUndefined();
});

test.each([
  [7, 6],
  [0, 6],
  [1.5, 6],
  [2, 'F'],
])('an entered %d is refused for a d%s', (face, sides) => {
  const refusal = refusalOf(() => enteredDice([face], secureDice).roll(sides));
  expect(refusal).toMatchObject({ code: 'no-such-face', field: 'dice' });
});

test('a face left over is refused', () => {
  const dice = enteredDice([3, 4], secureDice);
  dice.roll(6);
  expect(refusalOf(dice.finish)).toMatchObject({ code: 'faces-left-over', field: 'dice' });
});
