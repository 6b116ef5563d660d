import { isDown, maxHitPoints } from '../../rules/story-d20/hit-points.ts';
import type { Sheet } from '../../rules/story-d20/sheet.ts';
import { admits, type Reader } from '../../table/audience.ts';
import { type Band, bandOf } from '../../table/characters/band.ts';
import { type Character, controls, detailsOf } from '../../table/characters/character.ts';
import type { Records } from '../../table/records/records.ts';
import { type Habits, habitsOf } from './habits.ts';
import { sheetOf } from './records.ts';

/** All that a player learns of an NPC. */
interface Glimpse {
  readonly band: Band;
  readonly down: boolean;
}

export interface FullSheet extends Glimpse, Sheet {
  readonly maxHitPoints: number;
  /** For its player and the GM. */
  readonly habits?: Habits;
}

export type SheetView = Glimpse | FullSheet;

export function seeSheet(records: Records, character: Character, reader: Reader): SheetView {
  const sheet = sheetOf(records, character);
  const maximum = maxHitPoints(sheet);
  const glimpse = { band: bandOf(sheet.hitPoints, maximum), down: isDown(sheet) };
  if (!admits(detailsOf(character), reader)) return glimpse;
  return {
    ...glimpse,
    background: sheet.background,
    hitDie: sheet.hitDie,
    hitPoints: sheet.hitPoints,
    extraHitPoints: sheet.extraHitPoints,
    maxHitPoints: maximum,
    proficiency: sheet.proficiency,
    languages: sheet.languages,
    maxLanguages: sheet.maxLanguages,
    items: sheet.items,
    maxItems: sheet.maxItems,
    features: sheet.features,
    advances: sheet.advances,
    defence: sheet.defence,
    damage: sheet.damage,
    ...(controls(reader, character) && { habits: habitsOf(records, character) }),
  };
}
