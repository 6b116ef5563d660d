import type { Budget } from './budget.ts';
import { RunningSum } from './running-sum.ts';

/** The chances of a run of consecutive values. They add up to less than 1 when this is one case among several. */
export interface Weights {
  /** The value that `chances[0]` belongs to. */
  readonly least: number;
  readonly chances: Float64Array;
  /** The chance that was cut from endless explosions. */
  readonly omitted: number;
}

/** The product of two chances below this would be subnormal, which processors are very slow at. */
export const VANISHING = 1e-150;
const CERTAIN = Float64Array.of(1);

const IMPOSSIBLE: Weights = { least: 0, chances: new Float64Array(0), omitted: 0 };

export function certainly(value: number): Weights {
  return { least: value, chances: CERTAIN, omitted: 0 };
}

export function greatest({ least, chances }: Weights): number {
  return least + chances.length - 1;
}

export function mass({ chances }: Weights): number {
  const all = new RunningSum();
  for (let index = 0; index < chances.length; index++) all.add(chances[index] ?? 0);
  return all.value;
}

/** The part from `least` to `most`. What was omitted lies above every value, so it goes with an open top. */
export function between(weights: Weights, least: number, most: number): Weights {
  const from = Math.max(least - weights.least, 0);
  const to = Math.max(most - weights.least + 1, from);
  const omitted = most === Infinity && least < Infinity ? weights.omitted : 0;
  return { least: weights.least + from, chances: weights.chances.subarray(from, to), omitted };
}

/** Adds `source`, times `factor`, to the cells from `start` on. Nearly all of the work happens here. */
export function addScaled(cells: Float64Array, start: number, source: Float64Array, factor: number): void {
  for (let index = 0, length = source.length; index < length; index++) {
    cells[start + index] = (cells[start + index] ?? 0) + (source[index] ?? 0) * factor;
  }
}

/** Adds the chances of the sum of two independent values, times `factor`, to the cells from `start` on. */
export function addSum(cells: Float64Array, start: number, one: Float64Array, other: Float64Array, factor: number) {
  const short = one.length < other.length ? one : other;
  const long = short === one ? other : one;
  for (let index = 0; index < short.length; index++) {
    const chance = (short[index] ?? 0) * factor;
    if (chance > 0) addScaled(cells, start + index, long, chance);
  }
}

export function scaled(weights: Weights, factor: number, budget: Budget): Weights {
  if (factor === 0) return IMPOSSIBLE;
  const chances = budget.cells(weights.chances.length);
  addScaled(chances, 0, weights.chances, factor);
  return { least: weights.least, chances, omitted: weights.omitted * factor };
}

/** Joins cases that exclude each other. */
export function either(cases: readonly Weights[], budget: Budget): Weights {
  let least = Infinity;
  let most = -Infinity;
  let omitted = 0;
  const possible = cases.filter((part) => part.chances.length > 0);
  for (const part of cases) omitted += part.omitted;
  for (const part of possible) {
    budget.spend(part.chances.length);
    least = Math.min(least, part.least);
    most = Math.max(most, greatest(part));
  }
  if (possible.length === 0) return { ...IMPOSSIBLE, omitted };
  const chances = budget.cells(most - least + 1);
  for (const part of possible) addScaled(chances, part.least - least, part.chances, 1);
  return { least, chances, omitted };
}

/** The sum of two independent values. */
export function sum(one: Weights, other: Weights, budget: Budget): Weights {
  const omitted = (one.omitted && one.omitted * mass(other)) + (other.omitted && other.omitted * mass(one));
  if (one.chances.length === 0 || other.chances.length === 0) return { ...IMPOSSIBLE, omitted };
  budget.spend(one.chances.length * other.chances.length);
  const chances = budget.cells(one.chances.length + other.chances.length - 1);
  addSum(chances, 0, one.chances, other.chances, 1);
  return trimmed({ least: one.least + other.least, chances, omitted }, budget);
}

/** The sum of `count` independent values alike. */
export function sumOfMany(one: Weights, count: number, budget: Budget): Weights {
  const total = doubledUp(one, count, budget);
  // Rounding leaves one value's chances a hair off 1 in all, and the sum multiplies that hair by `count`.
  return count > 100 ? scaled(total, (1 - total.omitted) / mass(total), budget) : total;
}

function doubledUp(one: Weights, count: number, budget: Budget): Weights {
  if (count === 1) return one;
  const half = doubledUp(one, count >> 1, budget);
  const even = sum(half, half, budget);
  return count % 2 === 0 ? even : sum(even, one, budget);
}

/** Without its vanishing ends and, if it has been cut before, without the negligible tail that adding has regrown. */
function trimmed({ least, chances, omitted }: Weights, budget: Budget): Weights {
  const negligible = omitted > 0 ? budget.negligible : 0;
  let from = 0;
  let to = chances.length;
  let cut = 0;
  while (from < to && (chances[from] ?? 0) < VANISHING) from++;
  while (from < to && (chances[to - 1] ?? 0) < VANISHING) to--;
  while (from < to && cut + (chances[to - 1] ?? 0) < negligible) cut += chances[--to] ?? 0;
  return { least: least + from, chances: chances.subarray(from, to), omitted: omitted + cut };
}
