import { z } from 'zod/v4';
import type { Refusal } from '../../common/refusal.ts';
import type { Table } from '../actions/table.ts';
import { seatKey, widened } from '../audience.ts';
import { startingAudience } from '../characters/casting.ts';
import { CHARACTER, type Character } from '../characters/character.ts';
import { takenSeat } from '../seats/seat.ts';

export const reveal = z.boolean().optional().describe('Shows hidden fighters to those in the scene.');

/** Those who enter a fight, shown to the action's scene first if the GM asks for that. */
export function bringOn(
  table: Table,
  input: { readonly fighters: readonly string[]; readonly reveal?: boolean },
): Character[] {
  return input.fighters.map((id) => {
    const character = table.character(id);
    table.enforce(whyNotInScene(table, character.seat));
    if (!input.reveal) return character;
    const shown = { ...character, audience: widened(character.audience, startingAudience(table, false)) };
    table.put(CHARACTER, shown);
    return shown;
  });
}

/** Nobody should be waited for in a scene that they cannot see. */
export function whyNotInScene(table: Table, seat: string | null): Refusal | undefined {
  const { audience } = table.scene;
  const player = seat === null ? undefined : takenSeat(table, seat);
  if (!player || player.gm || !audience || audience.includes(seatKey(player.id))) return undefined;
  return {
    code: 'not-in-scene',
    detail: `${player.name} is not in this scene, and would not see it. Let them in first.`,
  };
}
