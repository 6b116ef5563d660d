import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusalOf } from '../../test/support/refusals.js';
import { explainRolled, explainSum, roll } from '../index.ts';

test.each([
  ['3d6+10', [4, 4, 1], '3d6 (4, 4, 1) + 10 = 19'],
  ['1d20+-5', [12], '1d20 (12) + −5 = 7'],
  ['-1d4+5', [3], '−1d4 (3) + 5 = 2'],
  ['-7/2', [], '−7 / 2 = −4'],
  ['1-7/2', [], '1 − 7 / 2 = −2'],
  ['7/2*2', [], '7 / 2 × 2 = 6'],
  ['(1d4-4)/2', [1], '(1d4 (1) − 4) / 2 = −2'],
  ['0d6', [], '0d6 () = 0'],
  ['4dF', [-1, 0, 1, 1], '4dF (−1, 0, 1, 1) = 1'],
  ['1d20+4 dis # sneaking', [18, 9], '1d20 (dropped 18, 9) + 4 dis = 13'],
  ['3d6kh2dl1', [4, 2, 3], '3d6kh2dl1 (4, dropped 2, dropped 3) = 4'],
  ['2d6kh5', [4, 2], '2d6kh5 (4, 2) = 6'],
  ['2d6dl5', [4, 2], '2d6dl5 (dropped 4, dropped 2) = 0'],
  ['2d10!+5', [10, 10, 10, 3, 2], '2d10! (10, 10, 3, 10, 2) + 5 = 40'],
  ['2d6!k1', [6, 3, 4], '2d6!k1 (6, dropped 4, dropped 3) = 6'],
  ['2d6!!k1', [6, 3, 4], '2d6!!k1 (6→4, dropped 3) = 10'],
  ['2d6kl1!', [6, 3], '2d6kl1! (dropped 6, 3) = 3'],
  ['2d6ro<3', [2, 5, 1], '2d6ro<3 (dropped 2, 1, 5) = 6'],
  ['1d6rr<3', [2, 1, 5], '1d6rr<3 (dropped 2, dropped 1, 5) = 5'],
  ['3d6min2max5', [1, 6, 3], '3d6min2max5 (1 as 2, 6 as 5, 3) = 10'],
  ['1d6min6!!', [1, 2], '1d6min6!! (1→2 as 8) = 8'],
  ['5d10>=7', [7, 6, 10, 1, 8], '5d10>=7 (7, 6, 10, 1, 8) = 3'],
  ['2d10!cs>=7', [10, 2, 8], '2d10!cs>=7 (10, 8, 2) = 2'],
  ['2d6[hell-fire]+1d4[cold]', [3, 4, 2], '2d6 (3, 4)[hell-fire] + 1d4 (2)[cold] = 9'],
])('%s with %j is %s', (notation, dice, explanation) => {
  expect(explainRolled(roll(notation, { dice }))).toBe(explanation);
});

test('keeping and dropping agree with sorting the faces', () => {
  const faces = fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 1, maxLength: 40, size: 'max' });
  const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);
  fc.assert(
    fc.property(faces, fc.nat(40), (dice, count) => {
      const sorted = dice.toSorted((a, b) => a - b);
      const total = (modifier) => roll(`${dice.length}d8${modifier}${count}`, { dice }).total;
      expect(total('kl')).toBe(sumOf(sorted.slice(0, count)));
      expect(total('dl')).toBe(sumOf(sorted.slice(count)));
      expect(total('kh')).toBe(sumOf(sorted.reverse().slice(0, count)));
      expect(total('dh')).toBe(sumOf(sorted.slice(count)));
    }),
  );
});

test.each(['-0', '0*-1', '0/-5', '-(1-1)'])('%s is 0, not −0', (notation) => {
  expect(roll(notation).total).toBe(0);
});

test.each([
  ['1d6/(1d2-1)', [3, 1], 'division-by-zero'],
  ['9007199254740991+1d6', [], 'number-too-large'],
  ['2d6min9007199254740991', [], 'number-too-large'],
  ['10000d2!', [], 'too-many-dice'],
  ['100d1000000rr<1000000', [], 'too-many-dice'],
])('%s is refused while it is rolled', (notation, dice, code) => {
  expect(refusalOf(() => roll(notation, { dice, seed: 1 })).code).toBe(code);
});

test('a sum is explained by its faces and labelled terms', () => {
  const dice = [
    { sides: 10, faces: [10, 4] },
    { sides: 10, faces: [1] },
  ];
  const terms = [
    { label: 'Brawling', value: 5 },
    { label: 'two targets', value: -2 },
  ];
  expect(explainSum({ dice, terms, total: 18 })).toBe('10→4, 1 + Brawling 5 − two targets 2 = 18');
  expect(explainSum({ dice: [], terms, total: 3 })).toBe('Brawling 5 − two targets 2 = 3');
});
