import { refuse } from '../common/refusal.ts';

/** One step is about one multiplication and addition. All of them take a few tenths of a second at most. */
const STEPS = 100_000_000;
const STEPS_PER_ARRAY = 300;
const STEPS_PER_CELL = 10;
const MOST_TOTALS = 1_000_000;

/** What one calculation may spend. Work is paid for before it is done, so too much of it is refused quickly. */
export class Budget {
  /** A tail of an endless explosion that is less likely than this may be cut off. */
  readonly negligible: number;
  #steps = STEPS;

  constructor(dice: number) {
    this.negligible = 1e-16 / Math.max(dice, 1);
  }

  spend(steps: number): void {
    this.#steps -= steps;
    if (this.#steps < 0) refuseTooLarge();
  }

  /** Pays for an array of chances, all 0. */
  cells(length: number): Float64Array {
    if (length > MOST_TOTALS) refuseTooLarge();
    this.spend(STEPS_PER_ARRAY + length * STEPS_PER_CELL);
    return new Float64Array(length);
  }
}

function refuseTooLarge(): never {
  const hint = 'Use fewer dice or fewer sides, or keep fewer: 10000d6, 100d10! and 50d20kh25 all work.';
  return refuse('odds-too-large', `These odds would take too long to work out. ${hint}`, 'notation');
}
