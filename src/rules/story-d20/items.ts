import { type Refusal, refuse } from '../../common/refusal.ts';
import { counted } from '../../common/words.ts';
import type { Dice, Sum } from '../../dice/dice.ts';
import type { Item, ItemKind, Sheet } from './sheet.ts';

export const USUAL_LADDER: readonly number[] = [12, 10, 8, 6, 4];

type Wearing = Pick<ItemKind, 'die' | 'ladder'>;

/** One roll of an item's die. */
export interface Wear {
  /** The item as it was before the roll. */
  readonly item: Item;
  readonly roll: Sum;
  /** Its die afterwards, or `null` if the item is gone for good. */
  readonly die: number | null;
}

/** An item with a ladder and no die starts at the top of its ladder. */
export function newItem(id: string, kind: ItemKind): Item {
  const { name, text, ladder, damage } = kind;
  const die = kind.die ?? ladder?.[0] ?? null;
  return { id, name, text, die, fullDie: die && Math.max(die, kind.fullDie ?? die), ladder, damage };
}

export function itemOf(sheet: Pick<Sheet, 'items'>, id: string): Item {
  return (
    sheet.items.find((item) => item.id === id) ??
    refuse('unknown-item', 'This character does not carry that item.', 'item')
  );
}

export function isEncumbered(sheet: Pick<Sheet, 'items' | 'maxItems'>): boolean {
  return sheet.items.length >= sheet.maxItems;
}

export function whyNotCarry(sheet: Pick<Sheet, 'items' | 'maxItems'>): Refusal | undefined {
  if (!isEncumbered(sheet)) return;
  const detail = `With ${counted(sheet.items.length, 'item')} this character is encumbered. Drop or give one first.`;
  return { code: 'encumbered', detail };
}

export function carry(sheet: Sheet, item: Item): Sheet {
  return { ...sheet, items: [...sheet.items, item] };
}

/** A standing defence that relied on the item carries on without it. */
export function drop(sheet: Sheet, id: string): Sheet {
  const { item: shield, ...unaided } = sheet.defence;
  const defence = shield === id ? unaided : sheet.defence;
  return { ...sheet, defence, items: sheet.items.filter((item) => item.id !== id) };
}

export function replaceItem(sheet: Sheet, changed: Item): Sheet {
  return { ...sheet, items: sheet.items.map((item) => (item.id === changed.id ? changed : item)) };
}

export function whyNotRefill(item: Item): Refusal | undefined {
  if (item.die === item.fullDie) return { code: 'item-full', detail: `${item.name} is as good as new.` };
}

export function refill(sheet: Sheet, item: Item): Sheet {
  return replaceItem(sheet, { ...item, die: item.fullDie });
}

/** The dice that an item has yet to pass through, from the one that it has now. */
function stepsLeft({ die, ladder = USUAL_LADDER }: Wearing): number[] {
  return die ? [die, ...ladder.filter((sides) => sides < die)] : [];
}

/** A die takes as many rolls as it has sides to show a 1, on average. An item with no die lasts for ever. */
export function expectedUses(item: Wearing): number {
  return item.die ? stepsLeft(item).reduce((uses, sides) => uses + sides) : Number.POSITIVE_INFINITY;
}

/** Rolls an item's die, if it has one. A 1 steps it down (S17). */
export function rollWear(item: Item | undefined, dice: Dice): Wear | undefined {
  if (!item?.die) return;
  const face = dice.roll(item.die);
  const roll = { dice: [{ sides: item.die, faces: [face] }], terms: [], total: face };
  return { item, roll, die: face === 1 ? (stepsLeft(item)[1] ?? null) : item.die };
}

export function applyWear(sheet: Sheet, wear: Wear | undefined): Sheet {
  if (!wear || wear.die === wear.item.die) return sheet;
  return wear.die === null ? drop(sheet, wear.item.id) : replaceItem(sheet, { ...wear.item, die: wear.die });
}
