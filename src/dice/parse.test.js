import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyText } from '../../test/support/notation.js';
import { refusalOf } from '../../test/support/refusals.js';
import { describe, explainRolled, roll } from '../index.ts';
import { parse } from './parse.ts';

test.each([
  ['2D20KH1 + 5', '2d20kh1+5'],
  ['1d6 − 1 – 2 — 3', '1d6-1-2-3'],
  ['2d6 × 3 ÷ 2', '2d6*3/2'],
  ['\t1d6\u00a0+\n1 ', '1d6+1'],
  ['2 d 6', '2d6'],
  ['d20', '1d20'],
  ['d%', '1d100'],
  ['4d6k3', '4d6kh3'],
  ['4d6 kh3', '4d6kh3'],
  ['4d6d1', '4d6dl1'],
  ['4d6dh', '4d6dh1'],
  ['2d6x', '2d6!=6'],
  ['2d6!5', '2d6!=5'],
  ['2d10x>8', '2d10! >= 9'],
  ['5d10 ≥ 7', '5d10cs>6'],
  ['5d10≤2', '5d10<3'],
  ['5d10cs10', '5d10=10'],
  ['1d20+4 adv', '2d20kh1+4'],
  ['d20dis', '2d20kl1'],
  ['1d20+4dis', '2d20kl1+4'],
  ['1d4+2d20+d20+1d20 Advantage', '1d4+2d20+2d20kh1+1d20'],
  ['1d20! disadvantage # sneaking', '2d20kl1!'],
])('%j is read as %s', (typed, plain) => {
  expect(describe(typed)).toBe(describe(plain));
});

test.each([
  ['4d6kh3+2', '4 dice of 6 sides, keeping the highest 3, plus 2'],
  ['(1d4-4)/2', '(1 die of 4 sides, minus 4), divided by 2, rounded down'],
  ['1+2*-4dF[luck]', '1 plus (2 times minus 4 Fate dice [luck])'],
  ['5d10!>=9cs>7', '5 dice of 10 sides, exploding into another die on 9 or more, counting those that show 8 or more'],
  ['1d6!!max9', '1 die of 6 sides, exploding into the same die on 6, each counting as at most 9'],
  ['2d6ro<3rr1', '2 dice of 6 sides, rerolling once on 2 or less, rerolling again and again on 1'],
])('%s is described as "%s"', (notation, words) => {
  expect(describe(notation)).toBe(words);
});

test('an expression knows its comment and how many dice it starts with', () => {
  expect(parse('1d20 + 3d6[#1] adv # at the troll ')).toMatchObject({
    notation: '1d20 + 3d6[#1] adv',
    comment: 'at the troll',
    dice: 5,
  });
});

test.each([
  ['', 'term-missing', 0],
  ['1d20+', 'term-missing', 5],
  ['dagger', 'term-missing', 0],
  ['2d6 goblins', 'leftover-text', 4],
  ['2d6 kobolds', 'leftover-text', 4],
  ['1d20 d6', 'leftover-text', 5],
  ['1d20+4 damage', 'leftover-text', 7],
  ['1d20+4>=15', 'leftover-text', 6],
  ['1d20 adv dis', 'leftover-text', 9],
  ['1d6)', 'leftover-text', 3],
  ['1.5d6', 'leftover-text', 1],
  ['2d', 'no-sides', 2],
  ['2d0', 'no-sides', 2],
  ['2d(6)', 'no-sides', 2],
  ['1+(1d4)d6', 'count-not-plain', 2],
  ['1d6r2', 'ambiguous-reroll', 3],
  ['2d6x2', 'ambiguous-x', 3],
  ['2d6 x 2', 'ambiguous-x', 4],
  ['d1!', 'never-ends', 2],
  ['d6!!>0', 'never-ends', 2],
  ['d6rr<7', 'never-ends', 2],
  ['d6ro', 'number-missing', 4],
  ['d6min', 'number-missing', 5],
  ['5d10>=', 'number-missing', 6],
  ['5d10>=7!', 'count-not-last', 7],
  ['2d6 adv', 'no-d20', 4],
  ['1+(2', 'unclosed-bracket', 2],
  ['2d6[fire', 'unclosed-label', 3],
  ['10001d6', 'too-many-dice', 0],
  ['5000d6+5001d6', 'too-many-dice', 7],
  ['1d1000001', 'too-many-sides', 2],
  ['9007199254740992', 'number-too-large', 0],
  [`d6${'min1'.repeat(33)}`, 'too-many-modifiers', 130],
  [`${'('.repeat(65)}1${')'.repeat(65)}`, 'too-many-brackets', 64],
  ['1'.padEnd(1001), 'notation-too-long', 1000],
])('%j is refused as %s, at its place', (notation, code, at) => {
  expect(refusalOf(() => parse(notation))).toMatchObject({ code, at, field: 'notation' });
});

test.each(['10000d1000000', `${'('.repeat(64)}1${')'.repeat(64)}`, `${'-'.repeat(999)}1`, `${'1+'.repeat(499)}11`])(
  'notation at a limit is rolled (%#)',
  (notation) => {
    expect(Number.isSafeInteger(roll(notation).total)).toBe(true);
  },
);

test('any text gives a whole total or a refusal that names a place', () => {
  const isHandled = (text) => {
    const refusal = refusalOf(() => {
      const rolled = roll(text, { seed: 1 });
      expect(Number.isSafeInteger(rolled.total)).toBe(true);
      expect(JSON.parse(JSON.stringify(rolled))).toEqual(rolled);
      expect(`${describe(text)} ${explainRolled(rolled)}`).not.toMatch(/undefined|NaN|Infinity/);
    });
    if (refusal) expect(refusal.detail).toMatch(/^(?!“undefined).+ \(at character \d+\)\. .+\.$/s);
    if (refusal) expect(refusal.at).toBeLessThanOrEqual(text.length);
  };
  fc.assert(fc.property(anyText, isHandled), { numRuns: 5000 });
});
