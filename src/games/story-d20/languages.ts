import { fold } from '../../common/names.ts';
import { refuse } from '../../common/refusal.ts';
import { filler } from '../../rules/story-d20/filler.ts';
import { knows } from '../../rules/story-d20/languages.ts';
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
  // A language that the GM has taken out of play is still spoken by those who have it.
  const spoken = content.find(table, 'languages', argument);
  const knowers = characters(table, (one) => !one.npc && knows(sheetOf(table, one), argument));
  const mayUse = ({ id, seat }: Character) => (speaker ? id === speaker.id : seat === table.actor.seat);
  const isFluent = table.actor.gm || knowers.some(mayUse);
  const { name } = (isFluent && spoken) || content.require(table, 'languages', argument, 'text');
  if (!isFluent) refuse('language-unknown', `${speaker?.name ?? 'Your character'} does not know ${name}.`, 'text');
  const audience =
    medium === 'handout' ? [readsKey(name)] : [nativeKey(name), ...knowers.map(({ id }) => characterKey(id))];
  return { label: name, audience, filler: filler(name, length) };
}
