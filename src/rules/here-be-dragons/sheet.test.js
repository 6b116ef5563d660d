import { expect, test } from 'vitest';
import { ability, starter } from '../../../test/support/here-be-dragons-rules.js';
import {
  bestDefence,
  levelOf,
  maxHealth,
  newSheet,
  reshape,
  whyNotAct,
  whyNotStartWith,
  whyNotUse,
  withLevel,
} from './index.ts';

const spread = (...levels) => levels.map((level, index) => [starter.abilities[index].name, level]);

test('H1: a new character has 0 in Body, Mind and Spirit', () => {
  expect(newSheet().characteristics).toEqual({ body: 0, mind: 0, spirit: 0 });
});

test('H2: a new character has six different Abilities, at 5, 4, 3, 1, 1 and 1', () => {
  expect(whyNotStartWith(spread(1, 5, 1, 3, 4, 1))).toBeUndefined();
  expect(whyNotStartWith(spread(5, 4, 4, 1, 1, 1)).detail).toBe(
    'Choose 6 different Abilities, at 5, 4, 3, 1, 1 and 1.',
  );
  expect(whyNotStartWith(spread(5, 4, 3, 1, 1))).toBeDefined();
  expect(whyNotStartWith([...spread(5, 4, 3, 1, 1), ['ACROBATICS', 1]])).toBeDefined();
});

test('a campaign may have its own spread and base Health', () => {
  expect(whyNotStartWith(spread(2, 6), [6, 2])).toBeUndefined();
  expect(newSheet({ baseHealth: 15 }).health).toBe(15);
});

test('H3: a Basic Ability works at 0, and an Advanced one needs a point', () => {
  expect(whyNotUse(newSheet(), ability('Persuasion'))).toBeUndefined();
  expect(whyNotUse(newSheet(), ability('Medicine')).code).toBe('untrained');
  expect(whyNotUse(newSheet({ abilities: { Medicine: 1 } }), ability('Medicine'))).toBeUndefined();
});

test('H4: every Ability offers Perks', () => {
  const lacking = starter.abilities.filter(
    ({ name }) => starter.perks.filter((perk) => perk.ability === name).length < 3,
  );
  expect(lacking).toEqual([]);
});

test('H16: maximum Health is 10 + Body + Mind + Spirit', () => {
  expect(maxHealth(newSheet({ characteristics: { body: 1, mind: 2, spirit: 4 } }))).toBe(17);
});

test('H17: at 0 Health a character is out', () => {
  expect(whyNotAct({ health: 1 }, 'Slug')).toBeUndefined();
  expect(whyNotAct({ health: 0 }, 'Slug').code).toBe('out');
});

test('HR5: the defender rolls their best usable defence, the first listed on a tie, and Reactions if none is listed', () => {
  const defence = (abilities, attack) => bestDefence({ abilities }, attack, starter.abilities).name;
  expect(defence({ Brawling: 1, Reactions: 4 }, ability('Brawling'))).toBe('Reactions');
  expect(defence({ Brawling: 4, Reactions: 4 }, ability('Close Combat'))).toBe('Brawling');
  expect(defence({}, { ...ability('Sorcery'), defences: ['Sorcery', 'Willpower'] })).toBe('Willpower');
  expect(defence({ Driving: 5 }, ability('Driving'))).toBe('Reactions');
});

test('current Health is cut to the maximum when that falls', () => {
  expect(reshape(newSheet(), { baseHealth: 6 }).health).toBe(6);
  expect(reshape({ ...newSheet(), health: 4 }, { baseHealth: 6 }).health).toBe(4);
});

test.each(['constructor', '__proto__'])('an Ability may be called %s', (name) => {
  expect(levelOf(newSheet(), name)).toBe(0);
  expect(levelOf(withLevel(newSheet(), name, 3), name.toUpperCase())).toBe(3);
});
