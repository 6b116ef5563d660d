import { dequal } from 'dequal/lite';
import { fold } from '../../common/names.ts';
import { numbered } from '../../common/words.ts';
import type { Table } from '../actions/table.ts';
import { EVERYONE } from '../audience.ts';
import { addNpc, startingAudience } from './casting.ts';
import { type Character, characters } from './character.ts';

/** One NPC, or "Thug 4", "Thug 5": numbered on from those that the same people know of, so that a gap gives nothing away. */
export function addNpcs(table: Table, name: string, count: number, hidden = false): Character[] {
  if (count === 1) return [addNpc(table, name, hidden)];
  const audience = startingAudience(table, hidden);
  const numberOf = (other: Character) => {
    const [, stem = '', number] = /^(.*) (\d{1,4})$/.exec(other.name) ?? [];
    const counts = hidden || other.audience === EVERYONE || dequal(other.audience, audience);
    return other.npc && counts && fold(stem) === fold(name) ? Number(number) : 0;
  };
  const last = Math.max(0, ...characters(table, (other) => numberOf(other) > 0).map(numberOf));
  return numbered(name, last + count)
    .slice(last)
    .map((each) => addNpc(table, each, hidden));
}
