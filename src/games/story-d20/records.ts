import { rememberReason } from '../../rules/story-d20/check.ts';
import type { Approach, Sheet } from '../../rules/story-d20/sheet.ts';
import { notYours, type Table } from '../../table/actions/table.ts';
import type { Character } from '../../table/characters/character.ts';
import type { Kind, Records } from '../../table/records/records.ts';
import { numbersOf } from '../../table/settings.ts';
import { DEFAULT_NUMBERS, type Numbers } from './schemas.ts';

export interface SheetRecord {
  readonly id: string;
  readonly sheet: Sheet;
  /** The languages known from the start, which open even what was said before the character was made (SR9). */
  readonly native: readonly string[];
}

export const SHEET: Kind<SheetRecord> = { name: 'sheet', undoable: true };

/** What the page offers again next time. It changes no rule, so it is outside undo and blocks none. */
export interface Habits {
  readonly id: string;
  /** Reasons for proficiency, latest first. */
  readonly reasons: readonly string[];
  readonly lastAttack?: Pick<Approach, 'proficiency' | 'effects' | 'item'>;
}

const HABITS: Kind<Habits> = { name: 'habits', undoable: false };

export function recordOf(records: Records, { id }: Pick<Character, 'id'>): SheetRecord {
  return records.get(SHEET, id) ?? notYours();
}

export function sheetOf(records: Records, character: Pick<Character, 'id'>): Sheet {
  return recordOf(records, character).sheet;
}

export function campaignNumbers(records: Records): Numbers {
  return numbersOf(records, DEFAULT_NUMBERS);
}

export function habitsOf(records: Records, { id }: Character): Habits {
  return records.get(HABITS, id) ?? { id, reasons: [] };
}

/** A roll that the GM keeps from a player must not turn up among that player's habits. */
export function remember(
  table: Table,
  character: Character,
  reason: string | undefined,
  attack?: Habits['lastAttack'],
) {
  if (table.actor.gm && !table.isPublic && !character.npc) return;
  if (!reason && !attack) return;
  const { id, reasons, lastAttack } = habitsOf(table, character);
  table.put(HABITS, {
    id,
    reasons: reason ? rememberReason(reasons, reason) : reasons,
    lastAttack: attack ?? lastAttack,
  });
}
