import { exact } from '../dice/arithmetic.ts';
import { type Pool, ranksKept, refuseAt } from '../dice/expression.ts';
import type { Budget } from './budget.ts';
import { explodingSum } from './exploding-sum.ts';
import { fairSum } from './fair-sum.ts';
import { type Face, keptTotal, type Ranks } from './keep.ts';
import { OneDie, type Treatment } from './one-die.ts';
import { certainly, greatest, sumOfMany, type Weights } from './weights.ts';

const STEPS_PER_FACE = 300;

/** The chances of a pool's totals. */
export function poolWeights(pool: Pool, budget: Budget): Weights {
  const total = totalOf(pool, budget);
  exact(Math.max(-total.least, greatest(total)), pool.at);
  return total;
}

function totalOf(pool: Pool, budget: Budget): Weights {
  const { count, sides, modifiers, success } = pool;
  if (count === 0) return certainly(0);
  // The two commonest kinds of pool have closed forms.
  if (sides !== 'F' && !success && modifiers.length < 2) {
    const only = modifiers[0];
    if (!only) return { least: count, chances: fairSum(count, sides, budget), omitted: 0 };
    const explodes = only.kind === 'explode' || only.kind === 'compound';
    if (explodes && only.on.least === sides) return explodingSum(count, sides, budget);
  }
  return throughModifiers(pool, budget);
}

function throughModifiers(pool: Pool, budget: Budget): Weights {
  const { count } = pool;
  const one = new OneDie(pool, budget);
  const { before, ranks, after } = stages(pool);
  if (ranks) {
    const die = before.reduce((value, treatment) => one.treated(value, treatment), one.fresh);
    budget.spend(die.chances.length * STEPS_PER_FACE);
    const faces: Face[] = [];
    for (let index = 0; index < die.chances.length; index++) {
      const chance = die.chances[index] ?? 0;
      if (chance > 0) faces.push({ chance, adds: one.adds(certainly(die.least + index), after) });
    }
    const total = keptTotal(faces, ranks, budget);
    return { ...total, omitted: total.omitted + count * die.omitted };
  }
  return sumOfMany(one.adds(one.fresh, before), count, budget);
}

/** Sorts a pool's modifiers into those before its dice are ranked, the ranks that are kept, and those after. */
function stages({ count, modifiers, at }: Pool): { before: Treatment[]; ranks?: Ranks; after: Treatment[] } {
  const before: Treatment[] = [];
  const after: Treatment[] = [];
  let ranks: Ranks | undefined;
  let hasGrown = false;
  for (const modifier of modifiers) {
    if (!('end' in modifier)) {
      (ranks ? after : before).push(modifier);
      hasGrown ||= modifier.kind === 'explode';
      continue;
    }
    if (hasGrown) {
      const hint = 'Write 4d6!!kh3 to explode into the same die, or 4d6kh3! to keep first.';
      refuseAt(at, 'no-method', 'The odds of keeping or dropping from dice that ! adds to cannot be worked out', hint);
    }
    // Bounds leave the dice in the same order, so ranking again only narrows the ranks. New faces would not.
    if (after.some((treatment) => 'on' in treatment)) {
      const hint = 'Put keeping and dropping side by side, as in 5d6ro1kh4dl1.';
      refuseAt(at, 'no-method', 'The odds of keeping, rolling again and keeping again cannot be worked out', hint);
    }
    const { from, to } = ranks ?? { from: 0, to: count };
    const kept = ranksKept(modifier, to - from);
    ranks = { count, from: from + kept.from, to: from + kept.to };
  }
  return { before, ranks, after };
}
