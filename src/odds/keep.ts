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

  let least = Infinity;
  let most = -Infinity;
  let omitted = 0;
  // The chance of the faces after each one, added from the far end so that small ones stay accurate.
  const later = budget.cells(walk.length);
  const passed = new RunningSum();
  for (let step = walk.length - 1, face = walk[step]; face; face = walk[--step]) {
    later[step] = passed.value;
    passed.add(face.chance);
    least = Math.min(least, face.adds.least);
    most = Math.max(most, greatest(face.adds));
    omitted += face.adds.omitted * face.chance * count;
  }

  const finished = new Tally(to - from, least, most, budget);
  const tallies: Tally[] = [];
  while (tallies.length < filled) tallies.push(new Tally(Math.max(tallies.length - skipped, 0), least, most, budget));
  tallies[0]?.add(certainly(0), certainly(0), 1);

  for (let step = 0, face = walk[step]; face; face = walk[++step]) {
    const multiples = multiplesOf(face.adds, to - from, budget);
    // Fullest first, so that what moves up a tally is not moved again at the same face.
    for (let placed = filled - 1; placed >= 0; placed--) {
      const tally = tallies[placed] ?? finished;
      const before = tally.weights();
      if (before.chances.length === 0) continue;
      const showing = binomial(count - placed, face.chance / (later[step] ?? 0), filled - placed, budget);
      for (let more = 1; placed + more <= filled; more++) {
        const target = tallies[placed + more] ?? finished;
        target.add(before, multiples[target.kept - tally.kept] ?? face.adds, showing[more] ?? 0);
      }
      tally.scale(showing[0] ?? 0);
    }
  }
  return { ...finished.weights(), omitted };
}

/** The chances of what `kept` dice add up to. It remembers the stretch that has any, so the rest is never walked. */
class Tally {
  readonly kept: number;
  readonly #least: number;
  readonly #cells: Float64Array;
  readonly #budget: Budget;
  #from: number;
  #to = 0;

  constructor(kept: number, least: number, most: number, budget: Budget) {
    this.kept = kept;
    this.#least = kept * least;
    this.#cells = budget.cells(kept * (most - least) + 1);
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
