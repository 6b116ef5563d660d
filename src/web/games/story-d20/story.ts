import type { ConflictView } from '../../../games/story-d20/conflict.ts';
import type { Numbers } from '../../../games/story-d20/schemas.ts';
import type { sections } from '../../../games/story-d20/sections.ts';
import type { FullSheet, SheetView } from '../../../games/story-d20/see-sheet.ts';
import type { ContentView } from '../../../table/content/content-view.ts';
import type { CharacterView } from '../../../table/view/view.ts';
import { useCampaign } from '../../campaign/context.ts';
import type { CharacterOf } from '../game-page.ts';

export interface Story {
  readonly sheet: SheetView;
  readonly fight: ConflictView;
  readonly numbers: Numbers;
  readonly content: ContentView<typeof sections>;
}

/** Any character that this seat knows of. */
export type Anyone = CharacterOf<Story>;
/** A character whose numbers this seat may see. */
export type Known = CharacterView & FullSheet;

export interface Closable {
  onClose(): void;
}

export const useStory = useCampaign<Story>;

export function isKnown(character: Anyone): character is Known {
  return 'hitPoints' in character;
}

export function alliesFirst({ npc }: Anyone, cast: readonly Anyone[]): Anyone[] {
  return cast.toSorted((one, other) => Number(one.npc !== npc) - Number(other.npc !== npc));
}

/** Everyone else in play, the other side first, and only those in the same conflict if there is one. */
export function useOthers(character: Anyone): Anyone[] {
  const { view } = useStory();
  const conflict = view.fights.find(({ fighters }) => fighters.includes(character.id));
  const isOpposed = ({ npc }: Anyone) => Number(npc !== character.npc);
  return view.characters
    .filter(({ id, retired }) => id !== character.id && !retired && (conflict?.fighters.includes(id) ?? true))
    .sort((one, other) => isOpposed(other) - isOpposed(one));
}
