import { fold } from '../../common/names.ts';
import { refuse } from '../../common/refusal.ts';
import { filler } from '../../rules/story-d20/filler.ts';
import { knows, spellingOf } from '../../rules/story-d20/languages.ts';
import type { Table } from '../../table/actions/table.ts';
import { characterKey } from '../../table/audience.ts';
import { type Character, characters } from '../../table/characters/character.ts';
import type { TagUse } from '../../table/game.ts';
import type { Seal } from '../../table/posts/passage.ts';
import type { Records } from '../../table/records/records.ts';
import { recordOf, sheetOf } from './records.ts';
import { content } from './sections.ts';

const readsKey = (language: string) => `reads:${fold(language)}`;
const nativeKey = (language: string) => `native:${fold(language)}`;

export function languageKeys(records: Records, character: Character): string[] {
  const { sheet, native } = recordOf(records, character);
  return [...sheet.languages.map(readsKey), ...native.map(nativeKey)];
}

/** Writing is open to whoever knows the language now; speech to those who knew it then, or from their start (SR9). */
export function languageTag(table: Table, { argument, length, medium, speaker }: TagUse): Seal {
  const knowers = characters(table, (one) => !one.npc && knows(sheetOf(table, one), argument));
  const speaks = ({ id, seat }: Character) => (speaker ? id === speaker.id : seat === table.actor.seat);
  const fluent = table.actor.gm ? knowers[0] : knowers.find(speaks);
  // A language on a sheet can be spoken even if the campaign's list has since hidden or renamed it.
  const name =
    (fluent && spellingOf(sheetOf(table, fluent), argument)) ??
    content.require(table, 'languages', argument, 'text').name;
  if (!fluent && !table.actor.gm) {
    refuse('language-unknown', `${speaker?.name ?? 'Your character'} does not know ${name}.`, 'text');
  }
  const audience =
    medium === 'handout' ? [readsKey(name)] : [nativeKey(name), ...knowers.map(({ id }) => characterKey(id))];
  return { label: name, audience, filler: filler(name, length) };
}
