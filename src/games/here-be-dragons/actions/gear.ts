import { z } from 'zod/v4';
import { findNamed } from '../../../common/names.ts';
import { refuse } from '../../../common/refusal.ts';
import { listed } from '../../../common/words.ts';
import { displacedBy, equip, type Gear, gearInWords } from '../../../rules/here-be-dragons/index.ts';
import { action, itsPlayer, onlyGm } from '../../../table/actions/action.ts';
import { id, name } from '../../../table/actions/inputs.ts';
import type { Table } from '../../../table/actions/table.ts';
import { detailsOf } from '../../../table/characters/character.ts';
import { gearNamed, oneHeld } from '../lookups.ts';
import { gear, MOST_ON_A_SHEET } from '../schemas.ts';
import { type Figure, figureOf, saveSheet, sheetNote } from '../sheets.ts';

function heldGear({ character, sheet }: Figure, item: string): Gear {
  return oneHeld(sheet.gear, item, `${character.name} has no “${item}”.`, 'item');
}

const gearWithout = ({ sheet }: Figure, item: Gear) => sheet.gear.filter((one) => one !== item);

function saveGear(table: Table, { character, sheet }: Figure, gear: readonly Gear[], text: string): void {
  if (gear.length > MOST_ON_A_SHEET) {
    refuse('sheet-full', `A sheet takes at most ${MOST_ON_A_SHEET} pieces of gear. Drop something first.`, 'item');
  }
  saveSheet(table, character, { ...sheet, gear });
  table.audience = detailsOf(character);
  table.tell(sheetNote(character, text));
}

function take(table: Table, figure: Figure, item: Gear, alongside = false): void {
  const displaced = displacedBy(figure.sheet.gear, item).map((one) => one.name);
  if (alongside && displaced.length > 0) {
    table.enforce({ code: 'one-at-a-time', detail: `A character has one ${item.kind} at a time.`, field: 'alongside' });
  }
  const instead = alongside || displaced.length === 0 ? '' : `, in place of ${listed(displaced)}`;
  saveGear(table, figure, equip(figure.sheet.gear, item, alongside), `now has ${gearInWords(item)}${instead}.`);
}

export const gearActions = {
  'gear.add': action({
    summary: 'Adds gear or an Immunity from the campaign’s lists. Armour or a shield takes the place of the one worn.',
    input: z.strictObject({
      character: id,
      item: name,
      possession: z.boolean().optional().describe('A plain possession, which need not be on any list.'),
      alongside: z.boolean().optional().describe('Keeps the armour or shield worn, which takes the GM’s override.'),
    }),
    may: itsPlayer,
    run(table, { character, item, possession, alongside }) {
      const taken: Gear = possession ? { name: item, kind: 'possession' } : gearNamed(table, item, 'item');
      take(table, figureOf(table, character), taken, alongside);
    },
  }),

  'gear.edit': action({
    summary: 'Gives a character gear of the GM’s own making, in the place of `item` if that is named (H23).',
    input: z.strictObject({ character: id, item: name.optional(), gear }),
    may: onlyGm,
    run(table, input) {
      const figure = figureOf(table, input.character);
      if (!input.item) return take(table, figure, input.gear);
      const old = heldGear(figure, input.item);
      if ((findNamed(figure.sheet.gear, input.gear.name) ?? old) !== old) {
        refuse('name-taken', `${figure.character.name} has “${input.gear.name}” already. Choose another name.`, 'gear');
      }
      const gear = figure.sheet.gear.map((one) => (one === old ? input.gear : one));
      saveGear(table, figure, gear, `is edited by the GM: ${gearInWords(old)} → ${gearInWords(input.gear)}.`);
    },
  }),

  'gear.remove': action({
    summary: 'Takes a piece of gear off a sheet.',
    input: z.strictObject({ character: id, item: name }),
    may: itsPlayer,
    run(table, input) {
      const figure = figureOf(table, input.character);
      const item = heldGear(figure, input.item);
      saveGear(table, figure, gearWithout(figure, item), `no longer has ${item.name}.`);
    },
  }),

  'gear.give': action({
    summary: 'Hands a piece of gear to another character.',
    input: z.strictObject({ character: id, item: name, to: id }),
    may: itsPlayer,
    run(table, input) {
      if (input.to === input.character) refuse('same-character', 'Choose someone else to give it to.', 'to');
      const [giver, taker] = [figureOf(table, input.character), figureOf(table, input.to)];
      const item = heldGear(giver, input.item);
      saveGear(table, giver, gearWithout(giver, item), `hands over ${item.name}.`);
      take(table, taker, item);
      table.audience = giver.character.npc ? detailsOf(taker.character) : detailsOf(giver.character);
    },
  }),
};
