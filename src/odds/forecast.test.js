import { expect, test } from 'vitest';
import { refusalOf } from '../../test/support/refusals.js';
import { forecast, forecastInSlices } from './forecast.ts';

/** One d6 decides: Ash wins on 1 to 3, Birch on 4 or 5, and nobody on 6. It takes that many rounds. */
const duel = {
  sides: ['Ash', 'Birch', 'Bystanders'],
  fighters: [
    { name: 'Ash', side: 0 },
    { name: 'Birch', side: 1 },
  ],
  tactics: 'They trust to luck.',
  fight(dice) {
    const rounds = dice.roll(6);
    const winner = [0, 0, 0, 1, 1][rounds - 1];
    return { winner, rounds, down: [winner === 1, winner === 0] };
  },
};

test('a forecast finds the chances, the rounds and who goes down', () => {
  const { sides, stalemates, meanRounds, fighters, tactics } = forecast(duel);
  expect(Math.abs(sides[0].wins - 1 / 2)).toBeLessThan(0.02);
  expect(sides[0].wins + sides[1].wins + stalemates).toBeCloseTo(1, 12);
  expect(stalemates).toBeCloseTo(1 / 6, 1);
  expect(meanRounds).toBeCloseTo(3.5, 1);
  expect(fighters.map(({ down }) => down)).toEqual([sides[1].wins, sides[0].wins]);
  expect(tactics).toBe(duel.tactics);
});

test('the margin holds the true chance about 19 times in 20, and is not 0 for a side that never won', () => {
  const runs = Array.from({ length: 1000 }, (_, seed) => forecast(duel, { fights: 300, seed }).sides);
  const held = runs.filter(([, { wins, margin }]) => Math.abs(wins - 1 / 3) <= margin);
  expect(held.length).toBeGreaterThan(930);
  expect(held.length).toBeLessThan(985);
  expect(runs[0][2].margin).toBeGreaterThan(0.01);
});

test('a long run reports its progress, and ends as if it had been played at once', () => {
  const options = { fights: 50_000, seed: 4 };
  const slices = [...forecastInSlices(duel, options)];
  expect(slices[0].fights).toBeLessThan(slices[1].fights);
  expect(slices.at(-1)).toEqual({ ...forecast(duel, options), fights: 50_000 });
});

test.each([0, 1.5, 10_000_001])('%d fights are refused', (fights) => {
  expect(refusalOf(() => forecast(duel, { fights })).field).toBe('fights');
});
