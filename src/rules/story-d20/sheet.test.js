import { describe, expect, test } from 'vitest';
import * as rules from './index.ts';

const { addFeature, advance, grantAdvance, heal, hurt, maxHitPoints, newSheet, whyNotAdvance, whyNotCreate } = rules;

const pip = newSheet({ background: 'Sailor' });
const feature = (name, ...effects) => ({ name, description: 'A tale.', effects });
const hardy = feature('Hardy', { name: 'Tough', kind: 'hitPoints', amount: 2 });
const advanced = (sheet, track) => advance(grantAdvance(sheet), track);

describe('a new character', () => {
  test('S1: has a d6 hit die, which is not rolled and means 6 hit points at most', () => {
    expect(pip).toMatchObject({ hitDie: 6, hitPoints: 6 });
    expect(heal(pip, 10).hitPoints).toBe(6);
  });

  test('S4: has a proficiency bonus of +4, which advancement can raise', () => {
    expect([pip.proficiency, advanced(pip, 'proficiency').proficiency]).toEqual([4, 5]);
  });

  test('S10: starts with as many features as the genre allows', () => {
    const features = ['A', 'B', 'C', 'D'].map((name) => feature(name));
    expect(whyNotCreate({ background: '', features })).toMatchObject({ code: 'too-many-features' });
    expect(whyNotCreate({ background: '', features }, { ...rules.STARTING_NUMBERS, features: 4 })).toBeUndefined();
  });

  test('S13: knows at most four languages, until advancement raises the limit', () => {
    const languages = ['Common', 'Elvish', 'Giant', 'Goblin'];
    expect(whyNotCreate({ background: '', languages: [...languages, 'COMMON'] })).toBeUndefined();
    expect(whyNotCreate({ background: '', languages: [...languages, 'Orcish'] })).toMatchObject({ field: 'languages' });
    const envoy = newSheet({ background: 'Envoy', languages });
    expect(rules.whyNotLearn(envoy, 'Orcish')).toMatchObject({ code: 'too-many-languages' });
    expect(rules.whyNotLearn(advanced(envoy, 'language'), 'Orcish')).toBeUndefined();
    expect(rules.whyNotLearn(advanced(envoy, 'language'), 'giant')).toMatchObject({ code: 'language-known' });
  });

  test('SR9: knows no language for free, not even Common', () => {
    expect(rules.knows(pip, 'Common')).toBe(false);
    expect(rules.knows(rules.learn(pip, 'Common'), 'common')).toBe(true);
  });

  test("takes the campaign's starting numbers", () => {
    const numbers = { hitDie: 10, proficiency: 2, maxLanguages: 1, maxItems: 3, features: 0 };
    const { features: _, ...copied } = numbers;
    expect(newSheet({ background: '' }, numbers)).toMatchObject({ ...copied, hitPoints: 10 });
  });
});

describe('hit points', () => {
  test('S3: features raise them apart from the hit die, and damage lowers them', () => {
    const sheet = newSheet({ background: 'Miner', features: [hardy] });
    expect(sheet).toMatchObject({ hitDie: 6, hitPoints: 8 });
    expect(hurt(sheet, 3).hitPoints).toBe(5);
  });

  test('SR6: they stop at 0, where the character is down and cannot act until healed', () => {
    const fallen = hurt(pip, 50);
    expect(fallen.hitPoints).toBe(0);
    expect(rules.whyNotAct(fallen)).toMatchObject({ code: 'down' });
    expect(rules.whyNotAct(heal(fallen, 1))).toBeUndefined();
  });

  test('damage below zero heals nobody, and healing below zero hurts nobody', () => {
    expect(hurt(hurt(pip, 2), -1).hitPoints).toBe(4);
    expect(heal(pip, -1).hitPoints).toBe(6);
  });

  test('SR7: they rise with the maximum, and are cut to it when it falls', () => {
    const tough = addFeature(hurt(pip, 3), hardy);
    expect([tough.hitPoints, maxHitPoints(tough)]).toEqual([5, 8]);
    expect(rules.removeFeature(tough, 'hardy').hitPoints).toBe(5);
    expect(rules.removeFeature(heal(tough, 9), 'hardy').hitPoints).toBe(6);
  });
});

describe('advancement', () => {
  test('S2: steps the hit die to d8, d10 and d12, and no further', () => {
    let sheet = pip;
    for (const sides of [8, 10, 12]) {
      sheet = advanced(sheet, 'hitDie');
      expect(sheet).toMatchObject({ hitDie: sides, hitPoints: sides });
    }
    expect(whyNotAdvance(grantAdvance(sheet), 'hitDie')).toMatchObject({ code: 'largest-hit-die' });
  });

  test('SR7: each advance that the GM grants buys one step on one track', () => {
    expect(whyNotAdvance(pip, 'inventory')).toMatchObject({ code: 'no-advance' });
    expect(advanced(pip, 'inventory')).toEqual({ ...pip, maxItems: 7 });
    expect(advanced(pip, 'language')).toEqual({ ...pip, maxLanguages: 5 });
  });
});

describe('features', () => {
  test('SR11: one carries numbers if any effect has an amount or dice', () => {
    expect(rules.carriesNumbers(hardy)).toBe(true);
    expect(rules.carriesNumbers(feature('Elf', { name: 'Night eyes', kind: 'permission' }))).toBe(false);
  });

  test('none is held twice, and one name never means two different effects', () => {
    const sheet = addFeature(pip, hardy);
    const whyNot = (effect) => rules.whyNotAddFeature(sheet, feature('Other', effect));
    expect(rules.whyNotAddFeature(sheet, hardy)).toMatchObject({ code: 'feature-held' });
    expect(whyNot({ name: 'tough', kind: 'skill' })).toMatchObject({ code: 'effect-name-taken' });
    expect(whyNot(hardy.effects[0])).toBeUndefined();
  });
});
