import { z } from 'zod/v4';
import { equip, type Gear, newSheet, type Sheet, whyNotStartWith } from '../../../rules/here-be-dragons/index.ts';
import { action, anySeat, onlyGm, type Result } from '../../../table/actions/action.ts';
import { name, wholeNumber } from '../../../table/actions/inputs.ts';
import type { Table } from '../../../table/actions/table.ts';
import { addNpc, addPlayerCharacter } from '../../../table/characters/casting.ts';
import type { Character } from '../../../table/characters/character.ts';
import { addNpcs } from '../../../table/characters/npc-group.ts';
import type { Records } from '../../../table/records/records.ts';
import { content, startingNumbers } from '../content.ts';
import { gearNamed, perkNamed, spelledLevels } from '../lookups.ts';
import { SHEET } from '../records.ts';
import { characteristics, gear, level, levels, MOST_ON_A_SHEET, names, perk, points } from '../schemas.ts';
import { sheetOf } from '../sheets.ts';

const MOST_AT_ONCE = 100;

function outfit(records: Records, items: readonly string[] = []): Gear[] {
  return items.reduce<Gear[]>((worn, item) => equip(worn, gearNamed(records, item, 'gear')), []);
}

function levelsAbove0(records: Records, typed: Sheet['abilities'] = {}) {
  return spelledLevels(records, typed, newSheet()).filter(([, value]) => value > 0);
}

function introduce(table: Table, character: Character, sheet: Sheet): Result {
  table.put(SHEET, { id: character.id, sheet });
  table.audience = character.audience;
  const text = character.npc || character.seat ? 'enters the story' : 'is ready for a player to claim';
  table.tell({ text: `${character.name} ${text}.`, tone: 'aside' });
  return { character: character.id };
}

const wholeSheet = z.strictObject({
  named: z.boolean(),
  characteristics: z.strictObject({ body: level, mind: level, spirit: level }),
  abilities: levels,
  perks: z.array(perk).max(MOST_ON_A_SHEET),
  gear: z.array(gear).max(MOST_ON_A_SHEET),
  baseHealth: wholeNumber(1, 1000),
  health: points,
  dp: points,
});

export function portable(records: Records, { id, name, npc }: Character): Result {
  return { name, npc, sheet: sheetOf(records, id) };
}

export const creationActions = {
  'character.create': action({
    summary: 'Makes a player character. One that the GM makes waits to be claimed.',
    input: z.strictObject({ name, abilities: levels, perk: name, gear: names.optional() }),
    may: anySeat,
    run(table, input) {
      const { spread, baseHealth } = startingNumbers(table);
      const chosen = levelsAbove0(table, input.abilities);
      table.enforce(whyNotStartWith(chosen, spread));
      const [abilities, perks] = [Object.fromEntries(chosen), [perkNamed(table, input.perk)]];
      const sheet = newSheet({ abilities, perks, gear: outfit(table, input.gear), baseHealth });
      return introduce(table, addPlayerCharacter(table, input.name), sheet);
    },
  }),

  'npc.create': action({
    summary: 'Makes an NPC, or `count` numbered ones. What is left out comes from the `template`, if one is named.',
    input: z.strictObject({
      name,
      named: z.boolean().optional(),
      template: name.optional(),
      count: wholeNumber(1, MOST_AT_ONCE).default(1),
      abilities: levels.optional(),
      characteristics: characteristics.optional(),
      perks: names.optional(),
      gear: names.optional(),
      hidden: z.boolean().default(false),
    }),
    may: onlyGm,
    run(table, { name, count, hidden, ...input }) {
      const template = input.template ? content.require(table, 'npcs', input.template, 'template') : undefined;
      const sheet = newSheet({
        named: input.named ?? template?.named,
        characteristics: input.characteristics ?? template?.characteristics,
        abilities: Object.fromEntries(levelsAbove0(table, input.abilities ?? template?.abilities)),
        perks: (input.perks ?? template?.perks)?.map((one) => perkNamed(table, one)),
        gear: outfit(table, input.gear ?? [...(template?.gear ?? []), ...(template?.immunities ?? [])]),
        baseHealth: startingNumbers(table).baseHealth,
      });
      const group = addNpcs(table, name, count, hidden);
      for (const { id } of group) table.put(SHEET, { id, sheet });
      const [first] = group;
      if (first) table.audience = first.audience;
      const who =
        count > 1 ? `${first?.name} ${count === 2 ? 'and' : 'to'} ${group.at(-1)?.name} enter` : `${name} enters`;
      table.tell({ text: `${who} the story.`, tone: 'aside' });
      return { character: first?.id, characters: group.map(({ id }) => id) };
    },
  }),

  'character.restore': action({
    summary: 'Brings in a whole sheet, as a character’s file holds it. An NPC arrives hidden.',
    input: z.strictObject({ name, npc: z.boolean(), sheet: wholeSheet }),
    may: onlyGm,
    run: (table, { name, npc, sheet }) =>
      introduce(table, npc ? addNpc(table, name, true) : addPlayerCharacter(table, name), sheet),
  }),
};
