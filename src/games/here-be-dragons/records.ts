import type { Fight, Sheet } from '../../rules/here-be-dragons/index.ts';
import type { Audience } from '../../table/audience.ts';
import type { Kind } from '../../table/records/records.ts';

/** Under its character's id. */
export const SHEET: Kind<{ readonly id: string; readonly sheet: Sheet }> = { name: 'sheet', undoable: true };

/** Under its scene's id. */
export type SceneFight = Fight & { readonly id: string };
export const FIGHT: Kind<SceneFight> = { name: 'fight', undoable: true };

/** An Ability that a player character has used this game session (H26). */
export interface Tick {
  readonly id: string;
  readonly character: string;
  readonly ability: string;
  /** A tick must not give away a roll that was not for everyone (HR11). */
  readonly audience: Audience;
}

/** Apart from the sheet, so that a check and a wound can each be undone without the other. */
export const TICK: Kind<Tick> = { name: 'tick', undoable: true };
