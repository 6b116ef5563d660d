import { calculate, exact } from '../dice/arithmetic.ts';
import type { Expression, Node, Operation } from '../dice/expression.ts';
import { Budget, type Effort } from './budget.ts';
import { poolWeights } from './pool.ts';
import { RunningSum } from './running-sum.ts';
import { certainly, greatest, sum, type Weights } from './weights.ts';

export type Outcome = readonly [total: number, chance: number];

/** Every total that a roll can have, with its chance from 0 to 1. */
export class Distribution {
  /** In ascending order of total. */
  readonly distribution: readonly Outcome[];
  /** The chance that was cut from endless explosions: always below 1e-12, and 0 if nothing explodes. */
  readonly omitted: number;
  readonly mean: number;

  constructor(outcomes: readonly Outcome[], omitted = 0) {
    this.distribution = outcomes;
    this.omitted = omitted;
    const mean = new RunningSum();
    outcomes.forEach((outcome) => mean.add(outcome[0] * outcome[1]));
    this.mean = mean.value;
  }

  /** The chance of a total that passes the test. */
  chanceThat(test: (total: number) => boolean): number {
    const all = new RunningSum();
    for (const [total, chance] of this.distribution) if (test(total)) all.add(chance);
    return Math.min(all.value, 1);
  }

  atLeast(least: number): number {
    return this.chanceThat((total) => total >= least);
  }

  atMost(most: number): number {
    return this.chanceThat((total) => total <= most);
  }

  exactly(wanted: number): number {
    return this.chanceThat((total) => total === wanted);
  }
}

export interface Comparison {
  /** The chance that the first roll is higher. */
  readonly win: number;
  readonly draw: number;
  readonly lose: number;
}

/** Sets two independent rolls against each other, with `edge` added to the first. */
export function compare(first: Distribution, second: Distribution, edge = 0): Comparison {
  const { higher: win, equal: draw } = standing(first.distribution, second.distribution, edge);
  return { win, draw, lose: standing(second.distribution, first.distribution, -edge).higher };
}

function standing(ours: readonly Outcome[], theirs: readonly Outcome[], edge: number) {
  const higher = new RunningSum();
  const equal = new RunningSum();
  const beaten = new RunningSum();
  let index = 0;
  for (const outcome of ours) {
    const total = outcome[0] + edge;
    let rival = theirs[index];
    for (; rival && rival[0] < total; rival = theirs[++index]) beaten.add(rival[1]);
    higher.add(outcome[1] * beaten.value);
    if (rival?.[0] === total) equal.add(outcome[1] * rival[1]);
  }
  return { higher: Math.min(higher.value, 1), equal: Math.min(equal.value, 1) };
}

/** Computes the odds of an expression. Throws a `Refused` if there is no method for it or it would take too long. */
export function distributionOf({ root, dice }: Expression, effort: Effort = 'full'): Distribution {
  const totals = totalsOf(root, new Budget(dice, effort));
  return totals instanceof Distribution ? totals : asDistribution(totals);
}

/** Sums of dice are runs of consecutive totals, which add quickly. Products leave gaps, so they are listed. */
type Totals = Weights | Distribution;

const STEPS_PER_LISTED_PAIR = 400;

function totalsOf(node: Node, budget: Budget): Totals {
  switch (node.kind) {
    case 'constant':
      return certainly(node.value);
    case 'pool':
      return poolWeights(node, budget);
    case 'labelled':
      return totalsOf(node.operand, budget);
    case 'negation':
      return negated(totalsOf(node.operand, budget), budget);
    case 'operation':
      return combined(node, totalsOf(node.left, budget), totalsOf(node.right, budget), budget);
  }
}

function negated(totals: Totals, budget: Budget): Totals {
  if (totals instanceof Distribution) {
    budget.spend(totals.distribution.length * STEPS_PER_LISTED_PAIR);
    const outcomes = totals.distribution.map(([total, chance]): Outcome => [0 - total, chance]);
    return new Distribution(outcomes.reverse(), totals.omitted);
  }
  const chances = budget.cells(totals.chances.length);
  chances.set(totals.chances);
  return { least: 0 - greatest(totals), chances: chances.reverse(), omitted: totals.omitted };
}

function combined(operation: Operation, left: Totals, right: Totals, budget: Budget): Totals {
  const { operator, at } = operation;
  const added = operator === '-' ? negated(right, budget) : right;
  if ((operator === '+' || operator === '-') && 'least' in left && 'least' in added) {
    exact(Math.max(-left.least - added.least, greatest(left) + greatest(added)), at);
    return sum(left, added, budget);
  }
  budget.spend(countOfTotals(left) * countOfTotals(right) * STEPS_PER_LISTED_PAIR);
  const chances = new Map<number, RunningSum>();
  const rights = outcomesOf(right);
  for (const [one, oneChance] of outcomesOf(left)) {
    for (const [other, otherChance] of rights) {
      const total = calculate(operation, one, other);
      const chance = chances.get(total) ?? new RunningSum();
      chance.add(oneChance * otherChance);
      chances.set(total, chance);
    }
  }
  const outcomes = Array.from(chances, ([total, chance]): Outcome => [total, Math.min(chance.value, 1)])
    .filter((outcome) => outcome[1] > 0)
    .sort((one, other) => one[0] - other[0]);
  return new Distribution(outcomes, left.omitted + right.omitted);
}

function countOfTotals(totals: Totals): number {
  return totals instanceof Distribution ? totals.distribution.length : totals.chances.length;
}

function outcomesOf(totals: Totals): readonly Outcome[] {
  return (totals instanceof Distribution ? totals : asDistribution(totals)).distribution;
}

function asDistribution({ least, chances, omitted }: Weights): Distribution {
  const outcomes: Outcome[] = [];
  for (let index = 0; index < chances.length; index++) {
    const chance = chances[index] ?? 0;
    if (chance > 0) outcomes.push([least + index, Math.min(chance, 1)]);
  }
  return new Distribution(outcomes, omitted);
}
