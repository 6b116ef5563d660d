import type { Refusal } from '../../common/refusal.ts';
import { counted } from '../../common/words.ts';
import type { Table } from '../actions/table.ts';
import { type Audience, EVERYONE, GM_ONLY, sceneKey } from '../audience.ts';
import type { Records } from '../records/records.ts';
import { settingsOf } from '../settings.ts';
import { CHARACTER, type Character, characters, PRESENCE } from './character.ts';

/** Seats a new player character with the actor. One that the GM makes waits to be claimed. */
export function addPlayerCharacter(table: Table, name: string): Character {
  const seat = table.actor.gm ? null : table.actor.seat;
  if (seat) table.enforce(whyNotAnotherCharacter(table, seat));
  return add(table, { name, npc: false, seat, audience: EVERYONE });
}

export function addNpc(table: Table, name: string, hidden = false): Character {
  return add(table, { name, npc: true, seat: null, audience: startingAudience(table, hidden) });
}

/** What is brought into a private scene is known only there, and becomes known to whoever is let in. */
export function startingAudience(table: Table, hidden: boolean): Audience {
  if (hidden) return GM_ONLY;
  return table.scene.audience && [sceneKey(table.scene.id)];
}

export function whyNotAnotherCharacter(records: Records, seat: string): Refusal | undefined {
  const most = settingsOf(records).charactersPerPlayer;
  if (characters(records, (character) => character.seat === seat && !character.retired).length < most) return undefined;
  const detail = `A player has ${counted(most, 'character')} at this table. The GM can allow more in the settings.`;
  return { code: 'enough-characters', detail };
}

function add(table: Table, who: Pick<Character, 'name' | 'npc' | 'seat' | 'audience'>): Character {
  const character = { id: table.newId(), ...who, retired: false, portrait: null };
  table.put(CHARACTER, character);
  table.put(PRESENCE, { id: character.id });
  return character;
}
