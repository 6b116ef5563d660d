import { expect, test } from 'vitest';
import { ability, withFaces } from '../../../test/support/here-be-dragons-rules.js';
import { buy, improve, newSheet, pointsFor, priceOf, whyNotBuy } from './index.ts';

const perks = ['Cat Nap', 'Iron Gut', 'Mimic'].map((name) => ({ name }));
const saver = { ...newSheet({ characteristics: { mind: 2 }, perks }), dp: 4 };

test('H24: a session ends with a point for each criterion met', () => {
  const awards = [{ name: 'Fun' }, { name: 'Acting', characters: ['vera'] }, { name: 'FUN' }];
  expect([pointsFor('slug', []), pointsFor('slug', awards), pointsFor('vera', awards)]).toEqual([0, 1, 2]);
});

test('HR12: a session gives 3 points at most', () => {
  expect(
    pointsFor(
      'vera',
      [...'abcde'].map((name) => ({ name })),
    ),
  ).toBe(3);
});

test('H25: a Characteristic costs its next level, an Advanced Ability 1, and a Perk the number then held', () => {
  const purchases = [{ characteristic: 'mind' }, { ability: ability('Medicine') }, { perk: { name: 'Medium' } }];
  expect(purchases.map((purchase) => priceOf(saver, purchase))).toEqual([3, 1, 4]);
  expect(purchases.map((purchase) => buy(saver, purchase))).toMatchObject([
    { dp: 1, characteristics: { mind: 3 } },
    { dp: 3, abilities: { Medicine: 1 } },
    { dp: 0, perks: [...perks, { name: 'Medium' }] },
  ]);
});

test('H25: points buy nothing else, and nothing on credit', () => {
  const medicine = { ability: ability('Medicine') };
  expect(whyNotBuy(saver, { ability: ability('Stealth') }).code).toBe('not-for-sale');
  expect(whyNotBuy(buy(saver, medicine), medicine).code).toBe('not-for-sale');
  expect(whyNotBuy(saver, { perk: { name: 'cat nap' } }).code).toBe('already-held');
  expect(whyNotBuy({ ...saver, dp: 2 }, { characteristic: 'mind' }).code).toBe('too-dear');
});

test('HR12: points are spent at any time outside a fight', () => {
  expect(whyNotBuy(saver, { characteristic: 'body' })).toBeUndefined();
  expect(whyNotBuy(saver, { characteristic: 'body' }, true).code).toBe('in-a-fight');
});

test('HR12: a higher Characteristic adds 1 current Health, unless the character is out', () => {
  expect([5, 0].map((health) => buy({ ...saver, health }, { characteristic: 'body' }).health)).toEqual([6, 0]);
});

test.each([
  [5, 3, 5],
  [5, 4, 6],
  [8, 6, 8],
])('H26: with Body 2, a ticked Ranged Combat %i and a d6 of %i ends at %i', (level, face, after) => {
  const sheet = newSheet({ characteristics: { body: 2 }, abilities: { 'Ranged Combat': level } });
  const improved = withFaces([face], (dice) => improve(sheet, [ability('Ranged Combat')], dice));
  expect(improved.sheet.abilities).toEqual({ 'Ranged Combat': after });
});

test('improvement rolls go from A to Z', () => {
  const sheet = newSheet({ abilities: { Stealth: 3, Driving: 3 } });
  const improved = withFaces([6, 1], (dice) => improve(sheet, ['Stealth', 'Driving'].map(ability), dice));
  expect(improved.sheet.abilities).toEqual({ Driving: 4, Stealth: 3 });
});
