import { expect, test } from 'vitest';
import { attempt, starter, withFaces } from '../../../test/support/here-be-dragons-rules.js';
import { contest, perkTerms, rollAction, succeeds } from './index.ts';

const shooter = attempt('Ranged Combat', 5, { characteristics: { body: 3 } });
const shoot = (faces, modifiers) => withFaces(faces, (dice) => rollAction({ ...shooter, modifiers }, dice()));
const oppose = (faces, level = 5) =>
  withFaces(faces, (dice) => contest(shooter, attempt('Reactions', level), dice)).outcome;

test('H5: an action roll is 2d10 + Ability, with no Characteristic, and succeeds at the difficulty or above', () => {
  const roll = shoot([6, 7]);
  expect(roll.total).toBe(18);
  expect([succeeds(roll, 18), succeeds(roll, 19), succeeds(roll)]).toEqual([true, false, null]);
});

test('H6: a 10 is rolled again and added, for as long as it shows 10', () => {
  const { dice, total } = shoot([10, 10, 10, 3, 2]);
  expect(dice.map(({ faces }) => faces)).toEqual([
    [10, 10, 3],
    [10, 2],
  ]);
  expect(total).toBe(40);
});

test('H7: two 1s as the first two faces are a Fumble, and (10 then 1) and 1 is not', () => {
  expect(shoot([1, 1]).fumble).toBe(true);
  expect(shoot([10, 1, 1])).toMatchObject({ total: 17, fumble: false });
});

test('H8: in an opposed roll the higher total wins', () => {
  expect([oppose([5, 5, 4, 5]), oppose([5, 5, 4, 6]), oppose([5, 5, 5, 6])]).toEqual(['win', 'draw', 'lose']);
});

test('H9: the sample difficulties are 3, 10, 18, 30 and 40', () => {
  expect(starter.difficulties.map(({ difficulty }) => difficulty)).toEqual([3, 10, 18, 30, 40]);
});

test('HR1: a Fumble fails whatever the total, the fumbler loses, and two Fumbles draw', () => {
  expect([succeeds(shoot([1, 1]), 3), succeeds(shoot([1, 1]))]).toEqual([false, false]);
  expect([oppose([1, 1, 1, 2], 0), oppose([1, 2, 1, 1], 20), oppose([1, 1, 1, 1], 0)]).toEqual(['lose', 'win', 'draw']);
});

test('HR13: an invoked Perk adds its modifier, if it has one', () => {
  expect(shoot([2, 3], perkTerms([{ name: 'Steady Hand', modifier: 2 }, { name: 'Lucky Hat' }])).total).toBe(12);
});
