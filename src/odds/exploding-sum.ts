import type { Budget } from './budget.ts';
import { fairSum } from './fair-sum.ts';
import { addScaled, VANISHING, type Weights } from './weights.ts';

/**
 * The total of `count` dice that explode on their highest face. Each die ends on one of the other faces, so the total is
 * that of as many dice with a side less, plus `sides` for every explosion.
 */
export function explodingSum(count: number, sides: number, budget: Budget): Weights {
  const lastFaces = fairSum(count, sides - 1, budget);
  const { fewest, weights, all, cut } = explosions(count, 1 / sides, budget.negligible);
  budget.spend(weights.length * lastFaces.length);
  const chances = budget.cells(lastFaces.length + (weights.length - 1) * sides);
  for (let more = 0; more < weights.length; more++) {
    addScaled(chances, more * sides, lastFaces, (weights[more] ?? 0) / all);
  }
  return { least: count + fewest * sides, chances, omitted: cut / all };
}

/** How many explosions there are in all, which is negative binomial. The weights are relative to the likeliest number. */
function explosions(count: number, chance: number, negligible: number) {
  const likeliest = Math.floor(((count - 1) * chance) / (1 - chance));
  const weights: number[] = [];
  let all = 0;
  let fewest = likeliest;
  for (let weight = 1; fewest > 0 && weight > VANISHING; fewest--) {
    weight *= fewest / (chance * (count + fewest - 1));
    weights.push(weight);
    all += weight;
  }
  weights.reverse();

  let cut = 0;
  for (let number = likeliest, weight = 1; weight > negligible * Number.EPSILON; number++) {
    if (weight < negligible) cut += weight;
    else weights.push(weight);
    all += weight;
    weight *= (chance * (count + number)) / (number + 1);
  }
  return { fewest, weights, all, cut };
}
