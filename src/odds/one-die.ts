import { highestFace, lowestFace } from '../dice/dice.ts';
import { type Bound, type Condition, meets, type Pool, type Repetition } from '../dice/expression.ts';
import type { Budget } from './budget.ts';
import { between, certainly, either, mass, scaled, sum, type Weights } from './weights.ts';

/** A modifier that treats each die by itself, whatever the others show. */
export type Treatment = Repetition | Bound;

/** Follows one die of a pool through the modifiers that treat each die by itself. */
export class OneDie {
  /** The die as first rolled. */
  readonly fresh: Weights;
  readonly #success: Condition | undefined;
  readonly #budget: Budget;

  constructor({ sides, success }: Pool, budget: Budget) {
    const faces = highestFace(sides) - lowestFace(sides) + 1;
    this.fresh = { least: lowestFace(sides), chances: budget.cells(faces).fill(1 / faces), omitted: 0 };
    this.#success = success;
    this.#budget = budget;
  }

  /** What a die adds to the pool's total after these treatments, together with any dice that it brings in. */
  adds(die: Weights, treatments: readonly Treatment[]): Weights {
    const first = treatments[0];
    if (!first || die.chances.length === 0) return this.#counted(die);
    const rest = treatments.slice(1);
    if (first.kind !== 'explode') return this.adds(this.treated(die, first), rest);
    return this.#exploded(die, first.on, (part) => this.adds(part, rest));
  }

  /** A die's value after a treatment that leaves it one die. */
  treated(die: Weights, treatment: Treatment): Weights {
    const budget = this.#budget;
    if ('limit' in treatment) {
      const { kind, limit } = treatment;
      const beyond = kind === 'min' ? { least: -Infinity, most: limit } : { least: limit, most: Infinity };
      return this.#replaced(die, beyond, certainly(limit));
    }
    if (treatment.kind === 'reroll-once') return this.#replaced(die, treatment.on, this.fresh);
    if (treatment.kind !== 'reroll') return this.#exploded(die, treatment.on, (part) => part);
    const { missed } = this.#split(this.fresh, treatment.on);
    return this.#replaced(die, treatment.on, scaled(missed, 1 / mass(missed), budget));
  }

  #replaced(die: Weights, on: Condition, replacement: Weights): Weights {
    const { met, missed } = this.#split(die, on);
    const replaced = either([missed, scaled(replacement, mass(met), this.#budget)], this.#budget);
    return { ...replaced, omitted: die.omitted };
  }

  /** A die that meets the condition, then any number of new faces that do, then one that does not. */
  #exploded(die: Weights, on: Condition, valued: (part: Weights) => Weights): Weights {
    const budget = this.#budget;
    const first = this.#split(die, on);
    if (first.met.chances.length === 0) return valued(die);
    const later = this.#split(this.fresh, on);
    const [again, last] = [valued(later.met), valued(later.missed)];

    const runs: Weights[] = [];
    let run = valued(first.met);
    for (; mass(run) >= budget.negligible; run = sum(run, again, budget)) runs.push(run);
    const all = either([valued(first.missed), sum(either(runs, budget), last, budget)], budget);
    return { ...all, omitted: all.omitted + mass(run) + run.omitted };
  }

  #counted(die: Weights): Weights {
    const success = this.#success;
    if (!success || die.chances.length === 0) return die;
    if (die.chances.length === 1) {
      return { ...die, least: Number(meets(die.least, success)) };
    }
    const { met, missed } = this.#split(die, success);
    const cases = [scaled(certainly(0), mass(missed), this.#budget), scaled(certainly(1), mass(met), this.#budget)];
    return { ...either(cases, this.#budget), omitted: die.omitted };
  }

  #split(die: Weights, { least, most }: Condition): { met: Weights; missed: Weights } {
    const outside = [between(die, -Infinity, least - 1), between(die, most + 1, Infinity)];
    return { met: between(die, least, most), missed: either(outside, this.#budget) };
  }
}
