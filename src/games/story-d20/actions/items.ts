import { z } from 'zod/v4';
import { refuse } from '../../../common/refusal.ts';
import {
  applyWear,
  carry,
  drop,
  isEncumbered,
  itemOf,
  newItem,
  refill,
  replaceItem,
  rollWear,
  whyNotCarry,
  whyNotRefill,
} from '../../../rules/story-d20/items.ts';
import type { Item, ItemKind, Sheet } from '../../../rules/story-d20/sheet.ts';
import { action, check, itsPlayer, onlyGm } from '../../../table/actions/action.ts';
import { id } from '../../../table/actions/inputs.ts';
import type { Table } from '../../../table/actions/table.ts';
import { widened } from '../../../table/audience.ts';
import { type Character, detailsOf, nameOf } from '../../../table/characters/character.ts';
import { say } from '../../../table/feed/phrase.ts';
import { addTodo } from '../../../table/prompts/prompt.ts';
import { wearFacts } from '../facts.ts';
import { sheetOf } from '../records.ts';
import { itemKind } from '../schemas.ts';
import { content } from '../sections.ts';
import { actingSheet, openSheet, saveSheet } from '../sheets.ts';

const carried = z.strictObject({ character: id, item: id });

/** "Rusty axe (1d8 damage, d6)" */
function itemInWords({ name, damage, die }: ItemKind): string {
  const numbers = [damage && `${damage} damage`, die && `d${die}`].filter(Boolean);
  return numbers.length > 0 ? `${name} (${numbers.join(', ')})` : name;
}

/** An NPC carries any amount, since a refusal would tell a player what it holds. */
function receive(table: Table, character: Character, sheet: Sheet, item: Item): void {
  if (!character.npc) table.enforce(whyNotCarry(sheet));
  const laden = carry(sheet, item);
  saveSheet(table, character, laden);
  if (!character.npc && isEncumbered(laden)) table.tell({ text: `${character.name} is encumbered.`, tone: 'aside' });
}

export const itemActions = {
  'item.add': action({
    summary: 'Picks an item up. Given only a name that the campaign lists, it has the listed numbers.',
    input: itemKind.extend({ character: id }),
    may: itsPlayer,
    run(table, { character: owner, ...written }) {
      const { character, sheet, who } = openSheet(table, owner);
      const hasNumbers = Boolean(written.die ?? written.damage ?? written.ladder);
      const listed = hasNumbers ? undefined : content.offered(table, 'items', written.name);
      const item = newItem(table.newId(), listed ? { ...listed, text: written.text ?? listed.text } : written);
      table.tell({ text: say`${who} takes ${itemInWords(item)}.`, tone: 'aside' });
      receive(table, character, sheet, item);
      if (hasNumbers && !table.actor.gm) {
        addTodo(
          table,
          `item:${table.id}`,
          `Look over the item that ${character.name}’s player wrote: ${itemInWords(item)}.`,
        );
      }
      return { item: item.id };
    },
  }),

  'item.use': action({
    summary: 'Uses an item, and rolls its die if it has one.',
    input: carried,
    may: itsPlayer,
    run(table, input) {
      const { character, who } = openSheet(table, input.character);
      const sheet = actingSheet(table, character);
      const item = itemOf(sheet, input.item);
      const wear = rollWear(item, table.dice(character)('item'));
      saveSheet(table, character, applyWear(sheet, wear));
      table.tell({ text: say`${who} uses ${item.name}` }, ...wearFacts(character, wear));
      return { die: wear?.die ?? null, destroyed: wear?.die === null };
    },
  }),

  'item.give': action({
    summary: 'Hands an item to another character, die and all.',
    input: carried.extend({ to: id }),
    may: itsPlayer,
    run(table, input) {
      const [giver, taker] = [table.character(input.character), table.character(input.to)];
      if (giver.id === taker.id) refuse('own-target', 'Pick someone else to give it to.', 'to');
      table.audience = widened(detailsOf(giver), detailsOf(taker));
      // An NPC that is down can still be looted.
      const sheet = giver.npc ? sheetOf(table, giver) : actingSheet(table, giver);
      const item = itemOf(sheet, input.item);
      table.tell({ text: say`${item.name} passes from ${nameOf(giver)} to ${nameOf(taker)}.`, tone: 'aside' });
      receive(table, taker, sheetOf(table, taker), item);
      saveSheet(table, giver, drop(sheet, item.id));
    },
  }),

  'item.drop': action({
    summary: 'Leaves an item behind.',
    input: carried,
    may: itsPlayer,
    run(table, input) {
      const { character, sheet, who } = openSheet(table, input.character);
      table.tell({ text: say`${who} drops ${itemOf(sheet, input.item).name}.`, tone: 'aside' });
      saveSheet(table, character, drop(sheet, input.item));
    },
  }),

  'item.refill': action({
    summary: 'Refills or mends an item, back to the die that it came with.',
    input: carried,
    may: itsPlayer,
    run(table, input) {
      const { character, sheet, who } = openSheet(table, input.character);
      const item = itemOf(sheet, input.item);
      check(whyNotRefill(item));
      saveSheet(table, character, refill(sheet, item));
      table.tell({
        text: say`${who} refills ${item.name}, from d${item.die ?? ''} to d${item.fullDie ?? ''}.`,
        tone: 'aside',
      });
    },
  }),

  'item.edit': action({
    summary: 'Rewrites a carried item. A number that is left out is removed.',
    input: itemKind.extend(carried.shape),
    may: onlyGm,
    run(table, { character: owner, item: itemId, ...written }) {
      const { character, sheet, who } = openSheet(table, owner);
      const old = itemOf(sheet, itemId);
      const item = newItem(itemId, { ...written, fullDie: old.fullDie });
      saveSheet(table, character, replaceItem(sheet, item));
      table.tell({ text: say`The GM changes ${who}’s ${itemInWords(old)} to ${itemInWords(item)}.`, tone: 'aside' });
    },
  }),
};
