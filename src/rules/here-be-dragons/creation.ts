import { fold } from '../../common/names.ts';
import type { Refusal } from '../../common/refusal.ts';
import { listed } from '../../common/words.ts';
import { AUTHORS_NUMBERS } from './sheet.ts';

const descending = (levels: readonly number[]) => levels.toSorted((one, other) => other - one);

/** Holds a new player character's Abilities, as `[name, level]` pairs, to the spread (H2). */
export function whyNotStartWith(
  abilities: readonly (readonly [string, number])[],
  spread = AUTHORS_NUMBERS.spread,
): Refusal | undefined {
  const different = new Set(abilities.map(([name]) => fold(name))).size === abilities.length;
  if (different && descending(abilities.map(([, level]) => level)).join() === descending(spread).join())
    return undefined;
  const detail = `Choose ${spread.length} different Abilities, at ${listed(descending(spread).map(String))}.`;
  return { code: 'illegal-spread', detail, field: 'abilities' };
}
