import { refuse } from '../common/refusal.ts';

/** One step is about one multiplication and addition. */
const EFFORTS = {
  /** A few tenths of a second at most. */
  full: { steps: 100_000_000, examples: '10000d6, 100d10! and 50d20kh25' },
  /** About a millisecond: for a server that checks many rolls at once, or a page that must keep up with typing. */
  quick: { steps: 200_000, examples: '100d6, 10d10! and 20d10kh5' },
};

export type Effort = keyof typeof EFFORTS;

const STEPS_PER_ARRAY = 300;
const STEPS_PER_CELL = 10;
const MOST_TOTALS = 1_000_000;

/** What one calculation may spend. Work is paid for before it is done, so too much of it is refused quickly. */
export class Budget {
  /** A tail of an endless explosion that is less likely than this may be cut off. */
  readonly negligible: number;
  readonly #effort: Effort;
  #steps: number;

  constructor(dice: number, effort: Effort) {
    this.#effort = effort;
    this.#steps = EFFORTS[effort].steps;
    this.negligible = 1e-16 / Math.max(dice, 1);
  }

  spend(steps: number): void {
    this.#steps -= steps;
    if (this.#steps < 0) refuseTooLarge(this.#effort);
  }

  /** Pays for an array of chances, all 0. */
  cells(length: number): Float64Array {
    if (length > MOST_TOTALS) refuseTooLarge(this.#effort);
    this.spend(STEPS_PER_ARRAY + length * STEPS_PER_CELL);
    return new Float64Array(length);
  }
}

function refuseTooLarge(effort: Effort): never {
  const hint = `Use fewer dice or fewer sides, or keep fewer: ${EFFORTS[effort].examples} all work.`;
  return refuse('odds-too-large', `These odds would take too long to work out. ${hint}`, 'notation');
}
