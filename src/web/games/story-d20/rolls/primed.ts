import { effectsOf } from '../../../../rules/story-d20/features.ts';
import type { Effect } from '../../../../rules/story-d20/sheet.ts';
import { useSeatDraft } from '../../../campaign/drafts.ts';
import type { Known } from '../story.ts';

const NONE: readonly string[] = [];

export function joinsRolls({ kind }: Effect): boolean {
  return kind === 'skill' || kind === 'bonus' || kind === 'advantage' || kind === 'disadvantage';
}

/** Those of `names` that the character still has, since the GM may take a feature away at any moment. */
export function stillHeld(character: Known, names: readonly string[] = []): string[] {
  const effects = effectsOf(character);
  return names.filter((name) => effects.some((effect) => effect.name === name));
}

/** The effects that were tapped on a sheet, and wait to join its next roll. */
export function usePrimed(character: Known) {
  const [tapped, set, clear] = useSeatDraft(`primed:${character.id}`, NONE);
  const primed = stillHeld(character, tapped);
  const toggle = (name: string) =>
    set(primed.includes(name) ? primed.filter((one) => one !== name) : [...primed, name]);
  return { primed, toggle, clear };
}
