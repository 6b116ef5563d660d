import { type Audience, admits, characterKey, EVERYONE, GM_ONLY, type Reader } from '../audience.ts';
import { only, type Phrase } from '../feed/phrase.ts';
import { LIMITS } from '../limits.ts';
import type { Identified, Kind, Records } from '../records/records.ts';
import { SEAT } from '../seats/seat.ts';

/** Who a character is at the table. Its sheet is the game's own record, under the same id. */
export interface Character {
  readonly id: string;
  readonly name: string;
  readonly npc: boolean;
  /** Who plays it. A player character without a seat is there to be claimed. */
  readonly seat: string | null;
  /** Who knows that it exists. */
  readonly audience: Audience;
  readonly retired: boolean;
  /** A picture's id. */
  readonly portrait: string | null;
}

/** Outside undo, so that undoing damage cannot hide an NPC again or hand a character back. */
export const CHARACTER: Kind<Character> = { name: 'character', undoable: false, most: LIMITS.characters };
/** The undoable half: a character exists only while this does. */
export const PRESENCE: Kind<Identified> = { name: 'presence', undoable: true };

export const CONDITIONS: Kind<{ readonly id: string; readonly names: readonly string[] }> = {
  name: 'conditions',
  undoable: true,
};

export function findCharacter(records: Records, id: string): Character | undefined {
  return records.get(PRESENCE, id) && records.get(CHARACTER, id);
}

/** Oldest first. Filtering here, not afterwards, keeps an action from depending on the others. */
export function characters(records: Records, where: (character: Character) => boolean = () => true): Character[] {
  return records.list(CHARACTER).filter((character) => where(character) && records.get(PRESENCE, character.id));
}

/** The player characters in play, oldest first, claimed or not. */
export function party(records: Records): Character[] {
  return characters(records, ({ npc, retired }) => !npc && !retired);
}

export function controls(reader: Reader, character: Character): boolean {
  return admits(ownerOf(character), reader);
}

export function isAway(records: Records, { seat }: Character): boolean {
  return seat !== null && records.get(SEAT, seat)?.away === true;
}

export function nameOf(character: Character): Phrase {
  return only(character.audience, character.name, 'Someone unseen');
}

/** Who may see its numbers, gear, faces and terms. */
export function detailsOf(character: Character): Audience {
  return character.npc ? GM_ONLY : EVERYONE;
}

/** Its player, and the GM. */
function ownerOf(character: Character): Audience {
  return [characterKey(character.id)];
}
