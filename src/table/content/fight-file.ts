import { z } from 'zod/v4';
import { name, wholeNumber } from '../actions/inputs.ts';

const MOST_IN_A_FORECAST = 200;

/** How many alike one line of a fight file stands for. */
export const fighterCount = wholeNumber(1, MOST_IN_A_FORECAST).default(1);

/** The `sides` of a fight file, each a list of the game's own `fighter`. */
export function sidesOf<Fighter extends { readonly count: number }>(fighter: z.ZodType<Fighter>) {
  const headcount = (all: readonly Fighter[]) => all.reduce((sum, { count }) => sum + count, 0);
  return z
    .record(name, z.array(fighter).min(1))
    .refine((sides) => Object.keys(sides).length > 1, 'A fight needs at least two sides.')
    .refine(
      (sides) => headcount(Object.values(sides).flat()) <= MOST_IN_A_FORECAST,
      `A forecast takes at most ${MOST_IN_A_FORECAST} fighters.`,
    );
}
