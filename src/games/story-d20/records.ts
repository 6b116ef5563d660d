import type { Sheet } from '../../rules/story-d20/sheet.ts';
import { notYours } from '../../table/actions/table.ts';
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

export function recordOf(records: Records, { id }: Pick<Character, 'id'>): SheetRecord {
  return records.get(SHEET, id) ?? notYours();
}

export function sheetOf(records: Records, character: Pick<Character, 'id'>): Sheet {
  return recordOf(records, character).sheet;
}

export function campaignNumbers(records: Records): Numbers {
  return numbersOf(records, DEFAULT_NUMBERS);
}
