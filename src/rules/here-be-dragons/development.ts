import { findNamed, fold } from '../../common/names.ts';
import type { Refusal } from '../../common/refusal.ts';
import type { DiceByRole, Sum } from '../../dice/dice.ts';
import { type Ability, levelOf, withLevel } from './abilities.ts';
import { characteristicTerm, rollOne } from './rolls.ts';
import { CHARACTERISTIC_NAMES, type Characteristic, type Perk, reshape, type Sheet } from './sheet.ts';

/** H24, HR12 */
export const MOST_DP_PER_SESSION = 3;

/** A reason for one Development Point. */
export interface Award {
  readonly name: string;
  /** Everyone, if left out. */
  readonly characters?: readonly string[];
}

/** The Development Points that a character gets. A reason counts once, however often it is listed. */
export function pointsFor(id: string, awards: readonly Award[]): number {
  const earned = awards.filter(({ characters }) => characters?.includes(id) ?? true);
  return Math.min(MOST_DP_PER_SESSION, new Set(earned.map(({ name }) => fold(name))).size);
}

export interface Improvement {
  readonly ability: string;
  /** The level that the roll had to beat. */
  readonly level: number;
  readonly roll: Sum;
  readonly rises: boolean;
}

/** Rolls the role `improvement:<Ability>` for each ticked Ability, A to Z (H26). */
export function improve(
  sheet: Sheet,
  ticked: readonly Ability[],
  dice: DiceByRole,
): { sheet: Sheet; improvements: Improvement[] } {
  const improvements = ticked
    .toSorted((one, other) => one.name.localeCompare(other.name, 'en'))
    .map((ability) => {
      const level = levelOf(sheet, ability.name);
      const roll = rollOne(6, [characteristicTerm(sheet, ability)], dice(`improvement:${ability.name}`));
      return { ability: ability.name, level, roll, rises: roll.total > level };
    });
  const risen = improvements.filter(({ rises }) => rises);
  return { sheet: risen.reduce((now, { ability, level }) => withLevel(now, ability, level + 1), sheet), improvements };
}

/** The three things that Development Points buy (H25). */
export type Purchase =
  | { readonly characteristic: Characteristic }
  | { readonly ability: Ability }
  | { readonly perk: Perk };

type Buyer = Pick<Sheet, 'characteristics' | 'abilities' | 'perks' | 'dp'>;

export function priceOf(sheet: Buyer, purchase: Purchase): number {
  if ('characteristic' in purchase) return sheet.characteristics[purchase.characteristic] + 1;
  return 'perk' in purchase ? sheet.perks.length + 1 : 1;
}

/** "Mind 3", "Medicine 1", "the Perk Cat Nap" */
export function describePurchase(sheet: Buyer, purchase: Purchase): string {
  if ('ability' in purchase) return `${purchase.ability.name} ${levelOf(sheet, purchase.ability.name) + 1}`;
  if ('perk' in purchase) return `the Perk ${purchase.perk.name}`;
  return `${CHARACTERISTIC_NAMES[purchase.characteristic]} ${sheet.characteristics[purchase.characteristic] + 1}`;
}

export function whyNotBuy(sheet: Buyer, purchase: Purchase, inFight = false): Refusal | undefined {
  if (inFight) return { code: 'in-a-fight', detail: 'Development Points can be spent once the fight is over.' };
  if ('ability' in purchase && (!purchase.ability.advanced || levelOf(sheet, purchase.ability.name) > 0)) {
    const detail = `Points buy only an Advanced Ability’s first level. ${purchase.ability.name} rises by being used.`;
    return { code: 'not-for-sale', detail, field: 'ability' };
  }
  if ('perk' in purchase && findNamed(sheet.perks, purchase.perk.name)) {
    return { code: 'already-held', detail: `${purchase.perk.name} is on the sheet. Pick another Perk.`, field: 'perk' };
  }
  const price = priceOf(sheet, purchase);
  if (price <= sheet.dp) return undefined;
  return { code: 'too-dear', detail: `That costs ${price} DP. Save up ${price - sheet.dp} more.` };
}

export function buy(sheet: Sheet, purchase: Purchase): Sheet {
  const paid = { ...sheet, dp: Math.max(0, sheet.dp - priceOf(sheet, purchase)) };
  if ('perk' in purchase) return { ...paid, perks: [...sheet.perks, purchase.perk] };
  if ('ability' in purchase) return withLevel(paid, purchase.ability.name, levelOf(sheet, purchase.ability.name) + 1);
  const raised = sheet.characteristics[purchase.characteristic] + 1;
  return reshape(paid, { characteristics: { ...sheet.characteristics, [purchase.characteristic]: raised } });
}
