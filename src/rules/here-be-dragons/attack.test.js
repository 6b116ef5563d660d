import { expect, test } from 'vitest';
import { attempt, gear, starter, withFaces } from '../../../test/support/here-be-dragons-rules.js';
import { displacedBy, newSheet, rollAttack, rollHealing } from './index.ts';

const rock = attempt('Brawling', 5, { characteristics: { body: 2, mind: 4 } });
const target = (id, outline) => ({ id, ...attempt('Reactions', 0, outline) });
const strike = (faces, attack) => withFaces(faces, (dice) => rollAttack({ ...rock, ...attack }, dice));
/** What a sure hit with a 6 for damage, so 8 unarmed, takes off someone with that gear. */
const taken = (worn, attack) =>
  strike([9, 9, 2, 2, 6], { targets: [target('foe', { gear: worn })], ...attack }).blows[0].taken.total;
const bonuses = (range) =>
  Object.fromEntries(starter.gear.filter((item) => item.range === range).map(({ name, bonus }) => [name, bonus]));

test('H12: a hit takes an unnamed foe out, and damages a named one', () => {
  expect(strike([9, 9, 2, 2], { targets: [target('thug', { named: false })] }).blows[0].health).toBe(0);
  expect(strike([9, 9, 2, 2, 1], { targets: [target('boss')] }).blows[0].health).toBe(7);
});

test('H13: damage is d6 + the linked Characteristic + the weapon’s bonus', () => {
  expect(taken([], { weapon: gear('Halberd') })).toBe(6 + 2 + 3);
});

test('H14: each target after the first is −2 to the roll', () => {
  const targets = ['a', 'b', 'c'].map((id) => target(id));
  expect(strike([2, 3, 9, 9, 9, 9, 9, 9], { targets }).roll.total).toBe(5 + 5 - 4);
});

test('H15: each attacker after the first is +2 to the roll', () => {
  expect(strike([2, 3, 9, 9], { targets: [{ ...target('boss'), gang: 3 }] }).blows[0].attack.total).toBe(5 + 5 + 6);
});

test('H20: a close weapon’s bonus goes by size', () => {
  expect(bonuses('close')).toMatchObject({
    'Brass knuckles': 1,
    'Flick knife': 1,
    'Baseball bat': 2,
    Sword: 2,
    Halberd: 3,
    'Step ladder': 3,
  });
  expect(taken([])).toBe(8);
});

test('H21: so does a ranged weapon’s', () => {
  expect(bonuses('ranged')).toMatchObject({
    Rock: 0,
    'Can of beans': 0,
    'Throwing knife': 1,
    Pistol: 1,
    Bow: 2,
    Rifle: 2,
    'Sniper rifle': 3,
    Bazooka: 3,
  });
});

test('H22: armour and shields take 1, 2 or 3 off damage, and a character has one of each', () => {
  for (const kind of ['armour', 'shield']) {
    expect(['Light', 'Medium', 'Heavy'].map((weight) => taken([gear(`${weight} ${kind}`)]))).toEqual([7, 6, 5]);
  }
  const held = ['Sword', 'Light armour', 'Light shield'].map(gear);
  expect(displacedBy(held, gear('Heavy armour'))).toEqual([gear('Light armour')]);
  expect(displacedBy(held, gear('Pistol'))).toEqual([]);
});

test('H23: gear may give Immunity to one type of damage', () => {
  const cloak = { name: 'Salamander cloak', kind: 'possession', immunities: [{ to: 'Fire', degree: 'complete' }] };
  expect([taken([cloak], { weapon: gear('Burning torch') }), taken([cloak], { damageType: 'cold' })]).toEqual([0, 8]);
});

test('HR2: a d6 does not explode', () => {
  expect(strike([9, 9, 2, 2, 6], { targets: [target('boss')] }).blows[0].damage.dice).toEqual([
    { sides: 6, faces: [6] },
  ]);
});

test('HR5: a drawn attack misses, and a winning defender deals no damage', () => {
  expect(strike([2, 3, 5, 5], { targets: [target('boss')] }).blows[0]).toMatchObject({ outcome: 'draw', health: 10 });
  expect(strike([2, 3, 9, 9], { targets: [target('boss')] }).blows[0]).toMatchObject({
    outcome: 'lose',
    damage: undefined,
  });
});

test('HR6: one attack roll, then a defence for each target, then damage for each named one that is hit', () => {
  const roles = [];
  const targets = [target('a'), target('b', { named: false }), target('c'), target('d')];
  withFaces([6, 6, 2, 2, 2, 2, 9, 9, 2, 2, 3, 4], (dice) =>
    rollAttack({ ...rock, targets }, (role) => dice(roles.push(role))),
  );
  expect(roles).toEqual(['attack', 'defence:a', 'defence:b', 'defence:c', 'defence:d', 'damage:a', 'damage:d']);
});

test('HR8: armour and shield add up, and damage and Health stop at 0', () => {
  const wall = [gear('Heavy armour'), gear('Heavy shield')];
  expect(taken(wall)).toBe(2);
  expect(strike([9, 9, 2, 2, 1], { targets: [target('knight', { gear: wall })] }).blows[0].health).toBe(10);
  expect(strike([9, 9, 2, 2, 6], { targets: [target('frail', { baseHealth: 3 })] }).blows[0].health).toBe(0);
});

test('HR8: armour does not save an unnamed foe', () => {
  const guard = target('guard', { named: false, gear: [gear('Heavy armour')] });
  expect(strike([9, 9, 2, 2], { targets: [guard] }).blows[0].health).toBe(0);
});

test('HR8: Partial Immunity halves damage, rounding down, before armour', () => {
  expect(taken([gear('Firefighter’s coat')], { weapon: gear('Burning torch') })).toBe(4 - 1);
});

const medic = attempt('Medicine', 5, { characteristics: { mind: 2 } });
const heal = (faces, health, more) =>
  withFaces(faces, (dice) => rollHealing({ ...medic, patient: { ...newSheet(), health }, ...more }, dice));

test('H18: healing follows the attack procedure, and its damage restores Health', () => {
  expect(heal([2, 3, 4], 0)).toMatchObject({ success: true, health: 6 });
  expect(heal([2, 3, 9, 9], 0, { opponent: attempt('Sorcery', 1) })).toMatchObject({ success: false, health: 0 });
});

test('HR9: healing is rolled against 10 unless a difficulty is set, and stops at the maximum', () => {
  expect(heal([2, 2], 3).success).toBe(false);
  expect(heal([2, 2, 6], 3, { difficulty: 9 }).health).toBe(10);
});
