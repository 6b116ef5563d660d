import { findNamed, sameName } from '../../common/names.ts';
import type { Refusal } from '../../common/refusal.ts';
import type { Characteristic, Sheet } from './sheet.ts';

export interface Ability {
  readonly name: string;
  readonly characteristic: Characteristic;
  /** An Advanced Ability needs a point; a Basic one works at 0 (H3). */
  readonly advanced?: boolean;
  /** Other names that it goes by. */
  readonly aliases?: readonly string[];
  /** Set if it is a usual way to attack: with weapons of that range, or as a power that needs none. */
  readonly attack?: 'close' | 'ranged' | 'power';
  /** Set if it is a usual way to heal. */
  readonly heals?: boolean;
  /** The Abilities that defend against it (HR5). */
  readonly defences?: readonly string[];
  readonly text?: string;
}

type Levels = Pick<Sheet, 'abilities'>;

/** Initiative and defence fall back on Reactions, so it exists even in a campaign that does not list it. */
export const REACTIONS: Ability = { name: 'Reactions', characteristic: 'body' };

export function findAbility(all: readonly Ability[], name: string): Ability | undefined {
  return (
    findNamed(all, name) ??
    all.find(({ aliases }) => aliases?.some((alias) => sameName(alias, name))) ??
    findNamed([REACTIONS], name)
  );
}

export function levelOf({ abilities }: Levels, name: string): number {
  const key = Object.hasOwn(abilities, name) ? name : Object.keys(abilities).find((held) => sameName(held, name));
  return key === undefined ? 0 : (abilities[key] ?? 0);
}

/** A sheet lists only the Abilities that are above 0. */
export function withLevel(sheet: Sheet, name: string, level: number): Sheet {
  const others = Object.entries(sheet.abilities).filter(([held]) => !sameName(held, name));
  return { ...sheet, abilities: Object.fromEntries(level > 0 ? [...others, [name, level]] : others) };
}

/** H3 */
export function whyNotUse(sheet: Levels, ability: Ability): Refusal | undefined {
  if (!ability.advanced || levelOf(sheet, ability.name) > 0) return undefined;
  const detail = `${ability.name} is an Advanced Ability, so it needs a point first. One Development Point buys it.`;
  return { code: 'untrained', detail, field: 'ability' };
}

/** The highest of these that the character may use, and the first on a tie. */
export function bestOf(sheet: Levels, abilities: readonly Ability[]): Ability | undefined {
  return abilities
    .filter((ability) => !whyNotUse(sheet, ability))
    .toSorted((one, other) => levelOf(sheet, other.name) - levelOf(sheet, one.name))[0];
}

/** The Abilities that defend against `attack`: Reactions, if it lists none (HR5). */
export function defencesAgainst(attack: Ability, all: readonly Ability[]): Ability[] {
  const names = attack.defences?.length ? attack.defences : [REACTIONS.name];
  return names.flatMap((name) => findAbility(all, name) ?? []);
}

/** What a defender rolls unless another Ability is named (HR5). */
export function bestDefence(sheet: Levels, attack: Ability, all: readonly Ability[]): Ability {
  return bestOf(sheet, defencesAgainst(attack, all)) ?? findAbility(all, REACTIONS.name) ?? REACTIONS;
}
