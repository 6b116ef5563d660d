import { Refused } from '../../common/refusal.ts';
import { describeExpression } from '../../dice/describe.ts';
import { parse } from '../../dice/parse.ts';
import { type Band, type BandChances, bandsFor, chancesByBand } from '../../odds/bands.ts';
import { type Comparison, compare, type Distribution, distributionOf } from '../../odds/distribution.ts';

/** Enough for a d100 to be shown total by total. */
const ROWS = 100;

export interface Question {
  readonly rolls: readonly string[];
  readonly target: number | undefined;
}

export interface Series {
  /** Which of the question's rolls this is. It decides the line's look. */
  readonly position: number;
  readonly notation: string;
  readonly reading: string;
  readonly mean: number;
  readonly omitted: number;
  readonly reachesTarget: number | undefined;
  readonly againstFirst: Comparison | undefined;
  readonly chances: readonly BandChances[];
}

/** All that the odds page shows: small, however many totals the rolls have. */
export interface Answer {
  readonly target: number | undefined;
  readonly bands: readonly Band[];
  readonly series: readonly Series[];
  /** For each of the question's rolls, why it has no series, unless it is only blank. */
  readonly refusals: readonly (string | undefined)[];
}

export function compareRolls({ rolls, target }: Question): Answer {
  const computed: { position: number; notation: string; reading: string; odds: Distribution }[] = [];
  const refusals = rolls.map((typed, position) => {
    if (typed.trim() === '') return undefined;
    try {
      const expression = parse(typed);
      const [notation, reading] = [expression.comment ?? expression.notation, describeExpression(expression)];
      computed.push({ position, notation, reading, odds: distributionOf(expression) });
      return undefined;
    } catch (error) {
      if (error instanceof Refused) return error.message;
      throw error;
    }
  });

  const all = computed.map(({ odds }) => odds);
  const bands = bandsFor(all, ROWS);
  const series = computed.map(({ odds, ...roll }, index) => ({
    ...roll,
    mean: odds.mean,
    omitted: odds.omitted,
    reachesTarget: target === undefined ? undefined : odds.atLeast(target),
    againstFirst: index > 0 ? compare(odds, all[0] ?? odds) : undefined,
    chances: chancesByBand(odds, bands),
  }));
  return { target, bands, series, refusals };
}
