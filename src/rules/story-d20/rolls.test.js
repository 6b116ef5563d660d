import { describe, expect, test } from 'vitest';
import { enteredDice } from '../../dice/sources.ts';
import * as rules from './index.ts';

const { attempt, carry, guard, newItem, newSheet, strike } = rules;

const effects = [
  { name: 'Sword', kind: 'skill' },
  { name: 'Lore', kind: 'skill' },
  { name: 'Hold the Line', kind: 'bonus', amount: 2 },
  { name: 'Raven', kind: 'advantage' },
  { name: 'Limp', kind: 'disadvantage' },
  { name: 'Fire', kind: 'damage', dice: '1d10', amount: 1 },
  { name: 'Frost', kind: 'damage', amount: 3 },
];
const plain = newSheet({ background: 'Guard', features: [{ name: 'Veteran', description: '', effects }] });
const axe = newItem('axe', { name: 'Axe', damage: '1d8', die: 6 });
const shield = newItem('shield', { name: 'Shield', die: 4 });
const hero = [axe, shield].reduce(carry, plain);

/** Rolls with exactly these faces: one too few or too many fails the test. */
function withFaces(faces, roll) {
  const dice = enteredDice(faces, { roll: () => expect.fail('a die too many was rolled') });
  const result = roll(() => dice);
  dice.finish();
  return result;
}
const check = (approach, faces, difficulty) =>
  withFaces(faces, (dice) => rules.rollCheck(attempt(hero, approach), difficulty, dice));
const total = (approach, ...faces) => check(approach, faces).roll.total;
const attack = (approach, faces, defence) =>
  withFaces(faces, (dice) => rules.rollAttack(strike(hero, approach), guard(hero, defence), dice));

describe('a check', () => {
  test('SR1: is d20 + bonuses and succeeds at the difficulty or above; with none, the GM judges', () => {
    expect(check({ modifier: 2 }, [13], 15).success).toBe(true);
    expect(check({ modifier: 2 }, [12], 15).success).toBe(false);
    expect(check({}, [12]).success).toBeNull();
  });

  test('has no criticals', () => {
    expect([check({}, [20], 21).success, check({ modifier: 9 }, [1], 10).success]).toEqual([false, true]);
  });

  test('S5: adds proficiency when the player makes a case from the background', () => {
    expect(total({ proficiency: 'Years on the wall' }, 10)).toBe(14);
    expect(total({ proficiency: '  ' }, 10)).toBe(10);
  });

  test('SR2: counts proficiency one time at most, whether claimed by a reason or a skill', () => {
    expect(total({ effects: ['sword'] }, 10)).toBe(14);
    expect(total({ effects: ['Sword', 'Lore'], proficiency: 'Drill' }, 10)).toBe(14);
  });

  test('SR2: leaves its reason to be offered again, latest first', () => {
    expect(rules.rememberReason(['Court', 'Drill'], 'drill')).toEqual(['drill', 'Court']);
  });

  test('S8: keeps the higher of two d20 with advantage, and the lower with disadvantage', () => {
    expect(check({ advantage: ['a letter'] }, [3, 17]).roll).toMatchObject({
      total: 17,
      dice: [{ dropped: true }, { dropped: false }],
    });
    expect(total({ disadvantage: ['mud'] }, 3, 17)).toBe(3);
  });

  test('S9: never rolls more dice for more sources, and rolls one when both kinds apply', () => {
    expect(total({ advantage: ['a', 'b', 'c'] }, 3, 17)).toBe(17);
    expect(total({ advantage: ['a', 'b', 'c'], disadvantage: ['mud'] }, 9)).toBe(9);
  });

  test('SR8: counts a bonus, advantage or disadvantage only when it is invoked, and once', () => {
    expect(total({}, 10)).toBe(10);
    expect(total({ effects: ['Hold the Line', 'hold the line'] }, 10)).toBe(12);
    expect(total({ effects: ['Raven'] }, 3, 17)).toBe(17);
    expect(total({ effects: ['Raven', 'Limp'] }, 3)).toBe(3);
  });

  test('refuses an effect that the character lacks, and names the nearest', () => {
    expect(() => attempt(hero, { effects: ['Swrod'] })).toThrow('Did you mean “Sword”?');
  });
});

describe('an attack', () => {
  test('SR3: is opposed d20s, and a tie misses', () => {
    expect(attack({}, [12, 12]).hit).toBe(false);
    expect(attack({}, [13, 12, 1]).hit).toBe(true);
  });

  test('S6: adds proficiency only with training', () => {
    expect(attack({ item: 'axe' }, [9, 12, 2]).attack.total).toBe(9);
    expect(attack({ effects: ['Sword'] }, [9, 12, 1]).attack.total).toBe(13);
  });

  test.each(['dodge', 'absorb'])('S7: lets the target %s, adding proficiency where it applies', (style) => {
    expect(attack({}, [15, 11], { style, proficiency: 'Drill' })).toMatchObject({ hit: false, defence: { total: 15 } });
  });

  test('SR3: meets the standing defence, which is a dodge without proficiency if none was given', () => {
    expect(plain.defence).toEqual({ style: 'dodge' });
    expect(guard(newSheet({ background: '', defence: { style: 'absorb', proficiency: 'Mail' } })).bonus).toBe(4);
  });

  test('SR3: rolls the die of an item used to attack or absorb, hit or miss', () => {
    const absorb = { style: 'absorb', item: 'shield' };
    expect(attack({ item: 'axe' }, [2, 12, 1, 3], absorb)).toMatchObject({
      attackWear: { die: 4 },
      defenceWear: { die: 4 },
    });
    expect(attack({ item: 'axe' }, [19, 2, 8, 5, 1], absorb)).toMatchObject({ defenceWear: { die: null } });
    expect(attack({}, [2, 12], { style: 'dodge', item: 'shield' }).defenceWear).toBeUndefined();
  });

  test("SR4: deals the effect's or weapon's dice, else the default d4, with nothing for proficiency", () => {
    const notation = (approach, fallback) => strike(hero, approach, fallback).damage.notation;
    expect([{}, { item: 'axe' }, { effects: ['Fire'] }, { effects: ['Frost'] }].map((how) => notation(how))).toEqual([
      'd4',
      '1d8',
      '1d10+1',
      '3',
    ]);
    expect(notation({}, '2d6')).toBe('2d6');
    expect(attack({ proficiency: 'Drill' }, [19, 2, 3]).damage.total).toBe(3);
    expect(() => strike(hero, { effects: ['Fire', 'Frost'] })).toThrow('one lot of damage');
  });
});

describe('items', () => {
  const use = (sheet, face) =>
    rules.applyWear(
      sheet,
      withFaces([face], (dice) => rules.rollWear(sheet.items[0], dice())),
    );
  const diceUntilGone = (kind) => {
    const seen = [];
    for (let sheet = carry(plain, newItem('it', kind)); sheet.items[0]; sheet = use(sheet, 1))
      seen.push(sheet.items[0].die);
    return seen;
  };

  test('S15: six encumber a character, who can take no more until advancement raises the limit', () => {
    const laden = (count) =>
      Array.from({ length: count }, (_, id) => newItem(`${id}`, { name: 'Rock' })).reduce(carry, plain);
    expect(rules.whyNotCarry(laden(5))).toBeUndefined();
    expect(rules.whyNotCarry(laden(6))).toMatchObject({ code: 'encumbered' });
    expect(rules.whyNotCarry(rules.advance(laden(6), 'inventory'))).toBeUndefined();
  });

  test('S17: a 1 steps the die down through d12, d10, d8, d6 and d4, and then the item is gone', () => {
    expect(diceUntilGone({ name: 'Oil', die: 12 })).toEqual([12, 10, 8, 6, 4]);
    expect(use(hero, 2)).toBe(hero);
  });

  test('SR10: an item may have its own ladder', () => {
    expect(diceUntilGone({ name: 'Wand', ladder: [20, 12, 6] })).toEqual([20, 12, 6]);
    expect(diceUntilGone({ name: 'Barrel', die: 20 })).toEqual([20, 12, 10, 8, 6, 4]);
  });

  test('SR10: the use that destroys an item still works', () => {
    expect(attack({}, [12, 12, 1], { style: 'absorb', item: 'shield' })).toMatchObject({
      hit: false,
      defenceWear: { die: null },
    });
  });

  test('a die lasts 4 uses from d4, 10 from d6, 18 from d8, 28 from d10 and 40 from d12, on average', () => {
    expect([4, 6, 8, 10, 12].map((die) => rules.expectedUses({ name: 'Oil', die }))).toEqual([4, 10, 18, 28, 40]);
  });

  test('a refill restores the die that the item came with', () => {
    const worn = use(hero, 1);
    expect(rules.whyNotRefill(axe)).toMatchObject({ code: 'item-full' });
    expect(rules.refill(worn, worn.items[0])).toEqual(hero);
  });

  test('a standing defence outlives its shield', () => {
    const defence = { style: 'absorb', proficiency: 'Drill', item: 'shield' };
    expect(rules.drop({ ...hero, defence }, 'shield').defence).toEqual({ style: 'absorb', proficiency: 'Drill' });
  });
});
