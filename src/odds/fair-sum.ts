import type { Budget } from './budget.ts';
import { RunningSum } from './running-sum.ts';

const RESCALE_AT = 2 ** 900;

/**
 * The chances of the totals of `count` fair dice, lowest first, in a few steps for each total.
 *
 * The numbers of ways are the coefficients of P = ((1 − xˢ) / (1 − x))ⁿ. Comparing P′ with P gives each from three
 * earlier ones. That is stable while they rise, and the falling half is the rising one's mirror image.
 */
export function fairSum(count: number, sides: number, budget: Budget): Float64Array {
  const last = count * (sides - 1);
  const ways = budget.cells(last + 1);
  ways[0] = 1;
  let firstAboveZero = 0;
  for (let k = 1; k <= last / 2; k++) {
    let next = (k - 1 + count) * (ways[k - 1] ?? 0);
    if (k >= sides) next += (k - sides - count * sides) * (ways[k - sides] ?? 0);
    if (k > sides) next += (last + sides + 1 - k) * (ways[k - sides - 1] ?? 0);
    ways[k] = next / k;
    if (next < RESCALE_AT) continue;
    for (let index = firstAboveZero; index <= k; index++) ways[index] = (ways[index] ?? 0) / RESCALE_AT;
    while (ways[firstAboveZero] === 0) firstAboveZero++;
  }

  const allWays = new RunningSum();
  for (let k = firstAboveZero; k <= last / 2; k++) allWays.add((ways[k] ?? 0) * (k === last / 2 ? 1 : 2));
  for (let k = firstAboveZero; k <= last / 2; k++) ways[k] = ways[last - k] = (ways[k] ?? 0) / allWays.value;
  return ways;
}
