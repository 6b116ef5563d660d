import { refuse } from '../../common/refusal.ts';
import { isDown, maxHitPoints, whyNotAct } from '../../rules/story-d20/hit-points.ts';
import { knows } from '../../rules/story-d20/languages.ts';
import type { Sheet } from '../../rules/story-d20/sheet.ts';
import type { Table } from '../../table/actions/table.ts';
import { bandOf } from '../../table/characters/band.ts';
import { type Character, detailsOf, nameOf } from '../../table/characters/character.ts';
import { gmOnly, say } from '../../table/feed/phrase.ts';
import { addTodo, dropTodo } from '../../table/prompts/prompt.ts';
import { recordOf, SHEET, sheetOf } from './records.ts';
import { MOST } from './schemas.ts';

export function addSheet(table: Table, { id }: Character, sheet: Sheet): void {
  table.put(SHEET, { id, sheet, native: sheet.languages });
}

/** Every change to a sheet comes through here, so that none can take a player character down unnoticed (SR6). */
export function saveSheet(table: Table, character: Character, sheet: Sheet): void {
  const { id, sheet: was, native } = recordOf(table, character);
  for (const list of ['items', 'features', 'languages'] as const) {
    if (sheet[list].length > MOST[list]) {
      refuse('sheet-full', `A sheet holds at most ${MOST[list]} ${list}.`);
    }
  }
  table.put(SHEET, { id, sheet, native: native.filter((language) => knows(sheet, language)) });
  if (character.npc || isDown(sheet) === isDown(was)) return;
  if (isDown(sheet)) addTodo(table, `down:${id}`, `${character.name} is down. Say what becomes of them.`);
  else dropTodo(table, `down:${id}`);
}

/** Saves a sheet, and tells how the character is faring: of an NPC, players learn only the band. */
export function saveHitPoints(table: Table, character: Character, sheet: Sheet): void {
  saveSheet(table, character, sheet);
  const { audience, name, npc } = character;
  const [left, most] = [sheet.hitPoints, maxHitPoints(sheet)];
  const figures = `${left} of ${most} hit points`;
  if (isDown(sheet)) table.tell({ text: `${name} is down`, tone: 'grave', audience });
  else if (npc)
    table.tell({ text: say`${name} is ${bandOf(left, most)}${gmOnly(`: ${figures}`)}`, tone: 'aside', audience });
  else table.tell({ text: `${name} has ${figures}`, tone: 'aside', audience });
}

/** The sheet of someone who is about to act. */
export function actingSheet(table: Table, character: Character): Sheet {
  const sheet = sheetOf(table, character);
  table.enforce(whyNotAct(sheet), detailsOf(character));
  return sheet;
}

/** Begins a card about one character's sheet, which for an NPC only the GM sees. */
export function openSheet(table: Table, id: string) {
  const character = table.character(id);
  table.audience = detailsOf(character);
  return { character, sheet: sheetOf(table, character), who: nameOf(character) };
}
