import { findNamed } from '../../common/names.ts';
import { refuse } from '../../common/refusal.ts';
import { newSheet } from '../../rules/story-d20/creation.ts';
import { maxHitPoints, revise } from '../../rules/story-d20/hit-points.ts';
import { newItem } from '../../rules/story-d20/items.ts';
import type { Defence, ItemKind, Sheet } from '../../rules/story-d20/sheet.ts';
import type { StartingNumbers } from '../../rules/story-d20/starting-numbers.ts';
import type { Content, Outline } from './sections.ts';

/** Finds an entry by name, or refuses. */
export type LookUp = <Key extends keyof Content>(section: Key, name: string) => Content[Key][number];

/** Hands a new sheet its items, and a standing defence that may name one of them. */
export function outfit(
  sheet: Sheet,
  kinds: readonly ItemKind[],
  named: Outline['defence'],
  newId: () => string,
): Sheet {
  const items = kinds.map((kind) => newItem(newId(), kind));
  if (!named) return { ...sheet, items };
  const defence: Defence = { style: named.style, proficiency: named.proficiency || undefined };
  if (named.item === undefined) return { ...sheet, items, defence };
  const shield =
    findNamed(items, named.item) ??
    refuse('unknown-item', `To absorb with “${named.item}”, list it among the items too.`, 'defence');
  return { ...sheet, items, defence: { ...defence, item: shield.id } };
}

export function withMaximum(sheet: Sheet, maximum: number | undefined): Sheet {
  if (maximum === undefined) return sheet;
  return revise(sheet, { extraHitPoints: sheet.extraHitPoints + maximum - maxHitPoints(sheet) });
}

/** No limit on new characters binds an outline. */
export function sheetFrom(outline: Outline, numbers: StartingNumbers, lookUp: LookUp, newId: () => string): Sheet {
  const { text: background = '', proficiency = numbers.proficiency, damage } = outline;
  const languages = outline.languages?.map((name) => lookUp('languages', name).name);
  const features = outline.features?.map((name) => lookUp('features', name));
  const items = outline.items?.map((name) => lookUp('items', name)) ?? [];
  const sheet = { ...newSheet({ background, languages, features }, numbers), proficiency, damage };
  return withMaximum(outfit(sheet, items, outline.defence, newId), outline.hitPoints);
}
