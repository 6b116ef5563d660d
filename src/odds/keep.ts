import type { Budget } from './budget.ts';
import { RunningSum } from './running-sum.ts';
import { addSum, certainly, greatest, sum, type Weights } from './weights.ts';

/** Of `count` dice ranked from 0 at the lowest, those from `from` up to but not including `to` are kept. */
export interface Ranks {
  readonly count: number;
  readonly from: number;
  readonly to: number;
}

/** A value that a die can have, and what a kept die with that value adds to the total. */
export interface Face {
  readonly chance: number;
  readonly adds: Weights;
}

const STEPS_PER_CASE = 20;

/**
 * The total of the kept dice, without listing rolls. It walks the faces (given lowest first) from one end, and asks at
 * each how many of the dice not yet placed show it, which is binomial. All it must remember is how many dice are placed
 * and what the kept ones among them add up to; once the last kept rank is filled, the other dice do not matter.
 */
export function keptTotal(faces: readonly Face[], { count, from, to }: Ranks, budget: Budget): Weights {
  if (from === to) return certainly(0);
  const isDownwards = count - from < to;
  const walk = isDownwards ? faces.toReversed() : faces;
  const skipped = isDownwards ? count - to : from;
  const filled = skipped + to - from;
  const keptAmong = (placed: number) => Math.max(placed - skipped, 0);

  const least = faces.reduce((lowest, { adds }) => Math.min(lowest, adds.least), Infinity);
  const most = faces.reduce((highest, { adds }) => Math.max(highest, greatest(adds)), -Infinity);
  const tallyFor = (placed: number) => new Tally(keptAmong(placed) * least, keptAmong(placed) * most, budget);
  const finished = tallyFor(filled);
  const tallies = Array.from({ length: filled }, (_, placed) => tallyFor(placed));
  tallies[0]?.add(certainly(0), certainly(0), 1);

  const later = chancesAfter(walk);
  let omitted = 0;
  for (const [step, { chance, adds }] of walk.entries()) {
    const multiples = multiplesOf(adds, to - from, budget);
    omitted += adds.omitted * chance * count;
    // Fullest first, so that what moves up a tally is not moved again at the same face.
    for (let placed = filled - 1; placed >= 0; placed--) {
      const tally = tallies[placed] ?? finished;
      const before = tally.weights();
      if (before.chances.length === 0) continue;
      const showing = binomial(count - placed, chance / (later[step] ?? 0), filled - placed, budget);
      for (let more = 1; placed + more <= filled; more++) {
        const gained = multiples[keptAmong(placed + more) - keptAmong(placed)] ?? adds;
        (tallies[placed + more] ?? finished).add(before, gained, showing[more] ?? 0);
      }
      tally.scale(showing[0] ?? 0);
    }
  }
  return { ...finished.weights(), omitted };
}

/** Chances being gathered, which remembers the stretch that has any so that the rest is never walked. */
class Tally {
  readonly #least: number;
  readonly #cells: Float64Array;
  readonly #budget: Budget;
  #from: number;
  #to = 0;

  constructor(least: number, most: number, budget: Budget) {
    this.#least = least;
    this.#cells = budget.cells(most - least + 1);
    this.#budget = budget;
    this.#from = this.#cells.length;
  }

  /** Adds the case, of the given chance, that the total is the sum of two independent values. */
  add(one: Weights, other: Weights, chance: number): void {
    this.#budget.spend(STEPS_PER_CASE + (chance && one.chances.length * other.chances.length));
    if (chance === 0) return;
    const start = one.least + other.least - this.#least;
    addSum(this.#cells, start, one.chances, other.chances, chance);
    this.#from = Math.min(this.#from, start);
    this.#to = Math.max(this.#to, start + one.chances.length + other.chances.length - 1);
  }

  scale(factor: number): void {
    const cells = this.#cells;
    for (let index = this.#from; index < this.#to; index++) cells[index] = (cells[index] ?? 0) * factor;
  }

  weights(): Weights {
    return { least: this.#least + this.#from, chances: this.#cells.subarray(this.#from, this.#to), omitted: 0 };
  }
}

/** For each face, the chance of those after it. Added from the far end, so that small ones stay accurate. */
function chancesAfter(faces: readonly Face[]): number[] {
  const after = new RunningSum();
  const backwards = faces.toReversed().map(({ chance }) => {
    const later = after.value;
    after.add(chance);
    return later;
  });
  return backwards.reverse();
}

/** What 0, 1, … `most` such dice add. */
function multiplesOf(adds: Weights, most: number, budget: Budget): Weights[] {
  const isFixed = adds.chances.length === 1;
  let multiple = certainly(0);
  const multiples = [multiple];
  for (let dice = 1; dice <= most; dice++) {
    multiple = isFixed ? certainly(dice * adds.least) : sum(multiple, adds, budget);
    multiples.push(multiple);
  }
  return multiples;
}

/** The chances that 0, 1, … of the `tries` succeed at the given odds; the last is for `enough` or more. */
function binomial(tries: number, odds: number, enough: number, budget: Budget): Float64Array {
  const row = budget.cells(enough + 1);
  budget.spend(5 * tries);
  // Working outwards from the likeliest number, and scaling afterwards, can neither overflow nor go negative.
  const likeliest = Math.min(Math.floor((tries + 1) / (1 + 1 / odds)), tries);
  let all = 0;
  for (let hits = likeliest, weight = 1; weight > 0; hits++) {
    const cell = Math.min(hits, enough);
    row[cell] = (row[cell] ?? 0) + weight;
    all += weight;
    weight = hits < tries ? (weight * odds * (tries - hits)) / (hits + 1) : 0;
  }
  for (let hits = likeliest - 1, weight = 1; hits >= 0 && weight > 0; hits--) {
    weight *= (hits + 1) / (odds * (tries - hits));
    const cell = Math.min(hits, enough);
    row[cell] = (row[cell] ?? 0) + weight;
    all += weight;
  }
  for (let hits = 0; hits <= enough; hits++) row[hits] = (row[hits] ?? 0) / all;
  return row;
}
