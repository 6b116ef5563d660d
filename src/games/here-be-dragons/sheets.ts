import { isOut, partyHasFallen, type Sheet } from '../../rules/here-be-dragons/index.ts';
import { notYours, type Table } from '../../table/actions/table.ts';
import { type Character, detailsOf, findCharacter, nameOf, party } from '../../table/characters/character.ts';
import type { Fact } from '../../table/feed/fact.ts';
import { type Phrase, say } from '../../table/feed/phrase.ts';
import { addTodo, dropTodo } from '../../table/prompts/prompt.ts';
import type { Records } from '../../table/records/records.ts';
import { FIGHT, SHEET } from './records.ts';

/** A character together with its sheet. */
export interface Figure {
  readonly character: Character;
  readonly sheet: Sheet;
}

export function sheetOf(records: Records, id: string): Sheet {
  return records.get(SHEET, id)?.sheet ?? notYours();
}

/** Someone whom the actor may know of. */
export function figureOf(table: Table, id: string): Figure {
  return { character: table.character(id), sheet: sheetOf(table, id) };
}

/** Someone whom the actor need not know of, such as an unseen attacker. */
export function anyFigure(records: Records, id: string): Figure {
  return { character: findCharacter(records, id) ?? notYours(), sheet: sheetOf(records, id) };
}

/** Saves a changed sheet, and keeps the GM's to-dos about fallen player characters true. */
export function saveSheet(table: Table, character: Character, sheet: Sheet): void {
  const { id, npc, name } = character;
  const wasOut = isOut(sheetOf(table, id));
  table.put(SHEET, { id, sheet });
  if (npc || wasOut === isOut(sheet)) return;
  if (wasOut) dropTodo(table, `down:${id}`);
  else noteFall(table, id, name);
}

function noteFall(table: Table, id: string, name: string): void {
  addTodo(table, `down:${id}`, `${name} is out, until healed or until the fight ends.`);
  const fight = table.get(FIGHT, table.scene.id);
  const fighting = fight?.order.filter(({ player }) => player) ?? [];
  noteFallenParty(table, fighting.some((fighter) => fighter.id === id) ? fighting : party(table));
}

/** H19, HR10 */
export function noteFallenParty(table: Table, members: readonly { readonly id: string }[]): void {
  if (!partyHasFallen(members.map(({ id }) => sheetOf(table, id)))) return;
  addTodo(table, 'fallen', 'Every player character fell. Choose what becomes of them: capture, rescue or worse.');
}

/** A line of bookkeeping about a sheet, for those who may see its numbers. */
export function sheetNote(character: Character, text: Phrase): Fact {
  return { text: say`${nameOf(character)} ${text}`, audience: detailsOf(character), tone: 'aside' };
}
