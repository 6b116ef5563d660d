import { numeral } from '../common/words.ts';
import type { Distribution, Outcome } from './distribution.ts';

/** A row of a chart or table: one total, or several when there are too many to show singly. */
export interface Band {
  readonly least: number;
  readonly most: number;
}

/** A roll's chances of a total within a band, in or above it, and in or below it. */
export interface BandChances {
  readonly exactly: number;
  readonly atLeast: number;
  readonly atMost: number;
}

/** How much of each end may be left out of a picture, so that a long thin tail does not squash the rest. */
const TAIL = 0.0005;

/** At most `rows` bands, in ascending order, that show these rolls side by side. */
export function bandsFor(rolls: readonly Distribution[], rows: number): Band[] {
  const shown = rolls.map(({ distribution }) =>
    distribution.length > rows ? withoutTails(distribution) : distribution,
  );
  const totals = new Set(shown.flatMap((outcomes) => outcomes.slice(0, rows + 1).map(([total]) => total)));
  if (totals.size <= rows) return [...totals].sort((a, b) => a - b).map((total) => ({ least: total, most: total }));

  const first = Math.min(...totals);
  const last = Math.max(...shown.map((outcomes) => outcomes.at(-1)?.[0] ?? first));
  const width = Math.ceil((last - first + 1) / rows);
  return Array.from({ length: Math.ceil((last - first + 1) / width) }, (_, row) => {
    const least = first + row * width;
    return { least, most: least + width - 1 };
  });
}

function withoutTails(outcomes: readonly Outcome[]): readonly Outcome[] {
  const pastTail = () => {
    let passed = 0;
    return ([, chance]: Outcome) => {
      passed += chance;
      return passed > TAIL;
    };
  };
  return outcomes.slice(outcomes.findIndex(pastTail()), outcomes.findLastIndex(pastTail()) + 1);
}

export function chancesByBand({ distribution }: Distribution, bands: readonly Band[]): BandChances[] {
  // Stretch 2i + 1 is band i, and the stretches on either side hold what lies outside it. Sums of stretches are never
  // negative, as differences of running totals could be.
  const stretches = new Array<number>(2 * bands.length + 1).fill(0);
  let row = 0;
  for (const [total, chance] of distribution) {
    while (total > (bands[row]?.most ?? Infinity)) row++;
    const stretch = 2 * row + Number(total >= (bands[row]?.least ?? Infinity));
    stretches[stretch] = (stretches[stretch] ?? 0) + chance;
  }
  const across = (from: number, to?: number) =>
    Math.min(
      stretches.slice(from, to).reduce((sum, chance) => sum + chance, 0),
      1,
    );
  return bands.map((_, index) => {
    const own = 2 * index + 1;
    return { exactly: across(own, own + 1), atLeast: across(own), atMost: across(0, own + 1) };
  });
}

/** "7", "10 to 14" */
export function bandName({ least, most }: Band): string {
  return least === most ? numeral(least) : `${numeral(least)} to ${numeral(most)}`;
}
