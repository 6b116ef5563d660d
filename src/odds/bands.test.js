import { expect, test } from 'vitest';
import { odds } from '../index.ts';
import { bandName, bandsFor, chancesByBand } from './bands.ts';
import { percent } from './percent.ts';

const names = (notations, rows) => bandsFor(notations.map(odds), rows).map(bandName);

test('few totals get a band each, and gaps get none', () => {
  expect(names(['1d2*100', '1d2-2'], 10)).toEqual(['−1', '0', '100', '200']);
});

test('many totals share bands of one width', () => {
  expect(names(['1d100'], 4)).toEqual(['1 to 25', '26 to 50', '51 to 75', '76 to 100']);
});

test('a tail that is left out of the picture still counts in the figures', () => {
  const roll = odds('10d10!');
  const bands = bandsFor([roll], 20);
  expect(bands.at(-1).most).toBeLessThan(150);
  for (const [row, { exactly, atLeast, atMost }] of chancesByBand(roll, bands).entries()) {
    expect(atLeast).toBeCloseTo(roll.atLeast(bands[row].least), 12);
    expect(atMost).toBeCloseTo(roll.atMost(bands[row].most), 12);
    expect(exactly).toBeCloseTo(atLeast + atMost - 1, 12);
  }
});

test('a percentage never rounds a possibility away', () => {
  const shown = [0, 1e-9, 0.398, 0.99999, 1].map((chance) => percent(chance));
  expect(shown).toEqual(['0%', '<0.1%', '39.8%', '>99.9%', '100%']);
});
