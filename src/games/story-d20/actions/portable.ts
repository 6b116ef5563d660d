import { z } from 'zod/v4';
import { newSheet } from '../../../rules/story-d20/creation.ts';
import { maxHitPoints } from '../../../rules/story-d20/hit-points.ts';
import { action, onlyGm } from '../../../table/actions/action.ts';
import { name } from '../../../table/actions/inputs.ts';
import { addNpc, addPlayerCharacter } from '../../../table/characters/casting.ts';
import { type Character, detailsOf } from '../../../table/characters/character.ts';
import type { Records } from '../../../table/records/records.ts';
import { outfit, withMaximum } from '../outfit.ts';
import { sheetOf } from '../records.ts';
import { feature, itemKind, MOST, namedDefence, notation, prose, sheetNumbers, sides } from '../schemas.ts';
import { addSheet } from '../sheets.ts';

const file = z.strictObject({
  name,
  npc: z.boolean().optional(),
  background: prose,
  ...sheetNumbers,
  maxHitPoints: sheetNumbers.hitPoints.min(1),
  languages: z.array(name).max(MOST.languages),
  features: z.array(feature).max(MOST.features),
  items: z.array(itemKind.extend({ fullDie: sides.optional() })).max(MOST.items),
  defence: namedDefence,
  damage: notation.optional(),
});

/** A character with no ids in it, so that it can move to any campaign. */
export function portable(records: Records, character: Character) {
  const sheet = sheetOf(records, character);
  const { extraHitPoints: _, items, defence, ...asItIs } = sheet;
  return {
    name: character.name,
    npc: character.npc,
    ...asItIs,
    maxHitPoints: maxHitPoints(sheet),
    items: items.map(({ id: _, die, fullDie, ...item }) => ({ ...item, ...(die && { die, fullDie }) })),
    defence: { ...defence, item: items.find(({ id }) => id === defence.item)?.name },
  };
}

export const restore = action({
  summary: 'Brings in a character from its file. A player character waits to be claimed, and an NPC is hidden.',
  input: file,
  may: onlyGm,
  run(table, input) {
    const {
      name: called,
      npc,
      background,
      languages,
      features,
      items,
      defence,
      maxHitPoints: most,
      hitPoints,
      ...numbers
    } = input;
    const bare = { ...newSheet({ background, languages, features }), ...numbers };
    const sheet = withMaximum(
      outfit(bare, items, defence, () => table.newId()),
      most,
    );
    const character = npc ? addNpc(table, called, true) : addPlayerCharacter(table, called);
    addSheet(table, character, { ...sheet, hitPoints: Math.min(hitPoints, most) });
    table.tell({
      text: `${character.name} arrives from another table.`,
      tone: 'aside',
      audience: detailsOf(character),
    });
    return { character: character.id };
  },
});
