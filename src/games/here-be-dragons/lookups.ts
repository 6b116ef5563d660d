import { didYouMean, findNamed, fold } from '../../common/names.ts';
import { refuse } from '../../common/refusal.ts';
import {
  type Ability,
  bestDefence,
  defencesAgainst,
  type Gear,
  innate,
  levelOf,
  type Perk,
  REACTIONS,
  type Sheet,
} from '../../rules/here-be-dragons/index.ts';
import type { Records } from '../../table/records/records.ts';
import { content } from './content.ts';

/** An Ability that is in play, or one that the sheet has kept from before the campaign hid or renamed it. */
export function abilityOf(records: Records, sheet: Sheet, name: string, field = 'ability'): Ability {
  if (levelOf(sheet, name) > 0) return anyAbility(records, name);
  const offered = content.offered(records, 'abilities', name) ?? findNamed([REACTIONS], name);
  return offered ?? content.require(records, 'abilities', name, field);
}

/** Never refuses: an Ability that the campaign does not know counts as a Basic one of Body. */
export function anyAbility(records: Records, name: string): Ability {
  return content.find(records, 'abilities', name) ?? { name, characteristic: 'body' };
}

export function fittingDefences(records: Records, attack: Ability): Ability[] {
  const listed = attack.defences?.flatMap((name) => content.find(records, 'abilities', name) ?? []);
  return defencesAgainst(attack, listed ?? []);
}

export function defenceOf(records: Records, sheet: Sheet, attack: Ability, named?: string, field = 'defence'): Ability {
  return named ? abilityOf(records, sheet, named, field) : bestDefence(sheet, attack, fittingDefences(records, attack));
}

/** Levels under the campaign's own spelling of each Ability. */
export function spelledLevels(records: Records, levels: Readonly<Record<string, number>>, sheet: Sheet) {
  const seen = new Set<string>();
  return Object.entries(levels).map(([typed, level]): [string, number] => {
    const { name } = abilityOf(records, sheet, typed, 'abilities');
    if (seen.has(fold(name))) refuse('listed-twice', `${name} is listed twice. Give it one level.`, 'abilities');
    seen.add(fold(name));
    return [name, level];
  });
}

/** A Perk that the campaign does not list is accepted, with no modifier (HR13). */
export function perkNamed(records: Records, name: string): Perk {
  return content.offered(records, 'perks', name) ?? { name };
}

/** A piece of gear or an Immunity from the campaign's lists. */
export function gearNamed(records: Records, name: string, field: string): Gear {
  const immunity = content.offered(records, 'gear', name) ? undefined : content.offered(records, 'immunities', name);
  return immunity ? innate(immunity) : content.require(records, 'gear', name, field);
}

/** One of a sheet's Perks or pieces of gear. Otherwise refuses the input `field` with `missing` and the nearest name. */
export function oneHeld<Held extends Perk | Gear>(all: readonly Held[], name: string, missing: string, field: string) {
  const names = all.map((one) => one.name);
  return findNamed(all, name) ?? refuse('unknown-name', missing + didYouMean(name, names), field);
}
