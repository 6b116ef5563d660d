import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  anyText,
  arithmetic,
  bruteForce,
  endlessModifier,
  finiteModifier,
  smallPool,
} from '../../test/support/notation.js';
import { refusalOf } from '../../test/support/refusals.js';
import { parse } from '../dice/parse.ts';
import { compare, odds } from '../index.ts';
import { distributionOf } from './distribution.ts';

function expectSound(computed) {
  let previous = -Infinity;
  for (const [total, chance] of computed.distribution) {
    if (!(Number.isSafeInteger(total) && total > previous && chance > 0)) expect.fail(`${total} has chance ${chance}`);
    previous = total;
  }
  expect(computed.atLeast(-Infinity)).toBeGreaterThan(1 - 1e-12);
  expect(computed.omitted).toBeLessThan(1e-12);
}

/** Brute force finds part of each total's chance, and all of it when nothing is left unexplored. */
function expectBruteForce(notation, rarest) {
  const computed = odds(notation);
  const { chances, unexplored } = bruteForce(notation, rarest);
  expectSound(computed);
  for (const [total, chance] of chances) expect(computed.exactly(total)).toBeGreaterThan(chance - 1e-12);
  for (const [total, chance] of computed.distribution) {
    expect(chance).toBeLessThan((chances.get(total) ?? 0) + unexplored + 1e-12);
  }
  return unexplored;
}

function expectBruteForceOrRefusal(notation, rarest) {
  const refusal = refusalOf(() => odds(notation));
  fc.pre(refusal?.code !== 'no-method' && refusal?.code !== 'odds-too-large');
  if (refusal) expect(refusalOf(() => bruteForce(notation, rarest))).toEqual(refusal);
  else expectBruteForce(notation, rarest);
}

describe('the odds equal brute force through the real roller', () => {
  test('for pools with any modifiers that end', () => {
    const property = fc.property(smallPool(finiteModifier, 3), (notation) => expectBruteForceOrRefusal(notation));
    fc.assert(property, { numRuns: 250 });
  });

  test('for pools that explode or reroll without end', () => {
    const pool = smallPool(fc.oneof(finiteModifier, endlessModifier), 3);
    fc.assert(
      fc.property(pool, (notation) => expectBruteForceOrRefusal(notation, 1e-4)),
      { numRuns: 300 },
    );
  });

  test('for arithmetic', () => {
    const sums = arithmetic(fc.constantFrom('1d4', '2d3', 'dF', '2d4kh1', '2d3>=2'));
    fc.assert(fc.property(sums, (notation) => expectBruteForceOrRefusal(notation)));
  });

  test.each([
    '2d10!+5',
    '1d20!>=19',
    '3d6!!kh2',
    '3d6!!kl1',
    '3d6kh2!',
    '2d6!cs>=5',
    '2d6!min3',
    '1d6!!max8',
    '1d6!!ro>7',
    '2d6rr1',
    '1d6!=1!',
    '2dF!=-1',
    '5d5dh1dl2',
    '5d4kh4min2kl2',
    '1d20ro1+4 adv',
  ])('for %s, followed until next to nothing is unexplored', (notation) => {
    expect(expectBruteForce(notation, 1e-16)).toBeLessThan(1e-11);
  });
});

test.each([
  [1000, 6],
  [2000, 2],
  [300, 3],
  [100, 100],
  [3, 20_000],
  [12, 1001],
])('%dd%d agrees with counting the ways in whole numbers', (count, sides) => {
  let ways = [1n];
  for (let die = 0; die < count; die++) {
    let window = 0n;
    ways = Array.from({ length: ways.length + sides - 1 }, (_, index) => {
      window += (ways[index] ?? 0n) - (ways[index - sides] ?? 0n);
      return window;
    });
  }
  const all = BigInt(sides) ** BigInt(count);
  const computed = new Map(odds(`${count}d${sides}`).distribution);
  const errors = ways.map((way, index) => (computed.get(count + index) ?? 0) - Number((way << 90n) / all) / 2 ** 90);
  expect(errors.reduce((sum, error) => sum + Math.abs(error), 0)).toBeLessThan(1e-12);
});

test('a million small chances add up without drift', () => {
  expect(odds('1d1000000').atLeast(100_001)).toBeCloseTo(0.9, 14);
  expect(odds('1d200000/150000').exactly(0)).toBeCloseTo(0.749995, 14);
});

test.each(['1d2!', '7d3!!', '40d2!', '300d10!', '1000d6!'])(
  '%s agrees with adding its dice the general way',
  (notation) => {
    const [closedForm, general] = [odds(notation), odds(`${notation}min1`)];
    const chances = new Map(general.distribution);
    const errors = closedForm.distribution.map(([total, chance]) => Math.abs(chance - (chances.get(total) ?? 0)));
    expect(errors.reduce((sum, error) => sum + error)).toBeLessThan(1e-12);
    expectSound(closedForm);
  },
);

test('the highest of many dice follows its closed form', () => {
  expect(odds('500d1000kh1').atMost(995)).toBeCloseTo(0.995 ** 500, 12);
});

test('what is kept and what is dropped add up to the whole pool', () => {
  expect(odds('50d10kh25').mean + odds('50d10kl25').mean).toBeCloseTo(275, 10);
});

test('exploding 2d10 has mean 110/9, and reports the chance that was cut', () => {
  const { mean, omitted } = odds('2d10!');
  expect(mean).toBeCloseTo(110 / 9, 12);
  expect(omitted).toBeGreaterThan(0);
  expect(odds('4d6kh3rr1').omitted).toBe(0);
});

test('two rolls are compared, with an edge to the first', () => {
  expect(compare(odds('2d10!'), odds('2d10!')).draw).toBeCloseTo(5861 / 107811, 12);
  const { win, draw, lose } = compare(odds('1d6'), odds('1d4'), -1);
  expect([win, draw, lose].map((chance) => +(chance * 24).toFixed(10))).toEqual([10, 4, 10]);
});

test.each([
  '10000d6',
  '100d10!',
  '50d20kh25',
  '5000d6!',
  '1d1000000',
  '10d100000',
  '10000d10>=7',
  '10000d6ro1',
  '10000d20kh3',
  '200d6dl1',
  '1d100*1d100',
  '1d6*1000000000+1d6',
])('%s is within reach', (notation) => expectSound(odds(notation)));

test.each([
  ['4d6!kh3', 'no-method', '4d6!!kh3'],
  ['4d6kh3ro1kh2', 'no-method', '5d6ro1kh4dl1'],
  ['10000d1000000', 'odds-too-large', '10000d6'],
  ['5000d100kh2500', 'odds-too-large', '50d20kh25'],
  ['1d1000!>1', 'odds-too-large', '100d10!'],
  ['1d10000*1d10000', 'odds-too-large', 'fewer'],
  [`1d6${'!=1'.repeat(32)}`, 'odds-too-large', 'fewer'],
  ['1d6/(1d2-1)', 'division-by-zero', 'never 0'],
  ['1d6+9007199254740990', 'number-too-large', 'smaller'],
])('%s is refused as %s, with a suggestion', (notation, code, suggestion) => {
  expect(refusalOf(() => odds(notation))).toMatchObject({ code, detail: expect.stringContaining(suggestion) });
});

test('a quick effort reaches the rolls that its refusal suggests', () => {
  const quickly = (notation) => distributionOf(parse(notation), 'quick');
  const { code, detail } = refusalOf(() => quickly('20d20!>5'));
  expect(code).toBe('odds-too-large');
  for (const notation of detail.match(/\d+d[^\s,]+/g)) expect(quickly(notation)).toEqual(odds(notation));
});

test('any text gives sound odds or a refusal', () => {
  const isHandled = (text) => void refusalOf(() => expectSound(odds(text)));
  fc.assert(fc.property(anyText, isHandled), { numRuns: 3000 });
});
