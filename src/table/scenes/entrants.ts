import { z } from 'zod/v4';
import type { Table } from '../actions/table.ts';
import { widened } from '../audience.ts';
import { startingAudience } from '../characters/casting.ts';
import { CHARACTER, type Character } from '../characters/character.ts';

export const reveal = z.boolean().optional().describe('Shows hidden fighters to those in the scene.');

/** Those who enter a fight, shown to the action's scene first if the GM asks for that. */
export function bringOn(
  table: Table,
  input: { readonly fighters: readonly string[]; readonly reveal?: boolean },
): Character[] {
  return input.fighters.map((id) => {
    const character = table.character(id);
    if (!input.reveal) return character;
    const shown = { ...character, audience: widened(character.audience, startingAudience(table, false)) };
    table.put(CHARACTER, shown);
    return shown;
  });
}
