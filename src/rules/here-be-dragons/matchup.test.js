import { expect, test } from 'vitest';
import { gear, starter, withFaces } from '../../../test/support/here-be-dragons-rules.js';
import { forecast } from '../../odds/forecast.ts';
import { bestAttack, matchup, newSheet } from './index.ts';

const fighter = (side, outline, more) => ({ name: side, side, sheet: newSheet(outline), ...more });
const ready = (...fighters) => matchup({ fighters, abilities: starter.abilities });
const thug = fighter('Foes', { named: false });

test('a fighter picks their highest attack Ability and its best weapon, and on a tie what hurts more', () => {
  const pick = (abilities) => {
    const sheet = newSheet({ abilities, gear: ['Flick knife', 'Pistol', 'Rifle'].map(gear) });
    const { ability, weapon } = bestAttack(sheet, starter.abilities);
    return [ability.name, weapon?.name];
  };
  expect(pick({ Brawling: 2, 'Ranged Combat': 1, Stealth: 9 })).toEqual(['Brawling', 'Flick knife']);
  expect(pick({})).toEqual(['Ranged Combat', 'Rifle']);
  expect(pick({ Sorcery: 1 })).toEqual(['Sorcery', undefined]);
});

test('a fight ends as soon as one side is left, and rolls no further dice', () => {
  const sweep = ready(fighter('Heroes', {}, { targets: 2 }), thug, thug);
  const result = withFaces([9, 2, 1, 9, 9, 2, 2, 3, 3], (dice) => sweep.fight(dice()));
  expect(result).toEqual({ winner: 0, rounds: 1, down: [false, true, true] });
});

test('equal fighters win equally often, but for who is listed first', () => {
  const { sides, stalemates } = forecast(ready(fighter('Red', {}), fighter('Blue', {})), { fights: 4000 });
  expect(Math.abs(sides[0].wins - 0.5)).toBeLessThan(0.04);
  expect(stalemates).toBe(0);
});

test('unarmed fighters in heavy armour behind heavy shields reach a stalemate', () => {
  const walled = { gear: [gear('Heavy armour'), gear('Heavy shield')] };
  const endless = ready(fighter('Red', walled), fighter('Blue', walled));
  expect(forecast(endless, { fights: 5 })).toMatchObject({ stalemates: 1, meanRounds: 100 });
});
