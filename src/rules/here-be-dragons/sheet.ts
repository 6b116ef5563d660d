import type { Refusal } from '../../common/refusal.ts';
import { signed } from '../../common/words.ts';
import type { Gear } from './gear.ts';

export const CHARACTERISTICS = ['body', 'mind', 'spirit'] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];
export type Characteristics = Readonly<Record<Characteristic, number>>;

export const CHARACTERISTIC_NAMES = { body: 'Body', mind: 'Mind', spirit: 'Spirit' } as const;

/** The numbers that a campaign may change. */
export interface StartingNumbers {
  /** The levels of a new character's Abilities. */
  readonly spread: readonly number[];
  readonly baseHealth: number;
}

export const AUTHORS_NUMBERS: StartingNumbers = { spread: [5, 4, 3, 1, 1, 1], baseHealth: 10 };

/** A specialisation or a special power (H4). */
export interface Perk {
  readonly name: string;
  readonly text?: string;
  /** The Ability that offers it. */
  readonly ability?: string;
  /** Added to a roll when its owner invokes it (HR13). */
  readonly modifier?: number;
}

/** "Steady Hand +2" */
export function perkInWords({ name, modifier }: Perk): string {
  return modifier ? `${name} ${signed(modifier)}` : name;
}

export interface Sheet {
  /** One hit takes out whoever is not named (H12). */
  readonly named: boolean;
  readonly characteristics: Characteristics;
  /** Levels by Ability's name. */
  readonly abilities: Readonly<Record<string, number>>;
  readonly perks: readonly Perk[];
  readonly gear: readonly Gear[];
  readonly baseHealth: number;
  readonly health: number;
  /** Unspent Development Points. */
  readonly dp: number;
}

export interface SheetOutline extends Partial<Omit<Sheet, 'characteristics' | 'health' | 'dp'>> {
  readonly characteristics?: Partial<Characteristics>;
}

/** A sheet at full Health, with 0 in whatever is left out (H1). It is not held to H2, as NPCs are not (HR14). */
export function newSheet(outline: SheetOutline = {}): Sheet {
  const { named = true, abilities = {}, perks = [], gear = [], baseHealth = AUTHORS_NUMBERS.baseHealth } = outline;
  const { body = 0, mind = 0, spirit = 0 } = outline.characteristics ?? {};
  const characteristics = { body, mind, spirit };
  const health = maxHealth({ baseHealth, characteristics });
  return { named, characteristics, abilities, perks, gear, baseHealth, health, dp: 0 };
}

/** H16 */
export function maxHealth({ baseHealth, characteristics }: Pick<Sheet, 'baseHealth' | 'characteristics'>): number {
  return baseHealth + characteristics.body + characteristics.mind + characteristics.spirit;
}

/** H17 */
export function isOut(sheet: Pick<Sheet, 'health'>): boolean {
  return sheet.health === 0;
}

export function whyNotAct(sheet: Pick<Sheet, 'health'>, name: string): Refusal | undefined {
  if (isOut(sheet)) return { code: 'out', detail: `${name} is out, and cannot act until someone heals them.` };
}

/** Current Health rises with the maximum unless the character is out (HR12), and is cut to it when it falls. */
export function reshape(sheet: Sheet, change: Partial<Pick<Sheet, 'baseHealth' | 'characteristics'>>): Sheet {
  const changed = { ...sheet, ...change };
  const rise = maxHealth(changed) - maxHealth(sheet);
  if (isOut(sheet) || rise === 0) return changed;
  return { ...changed, health: rise > 0 ? sheet.health + rise : Math.min(sheet.health, maxHealth(changed)) };
}

/** Health stops at the maximum (HR9), but what a GM has set above it is not taken away. */
export function restore(sheet: Sheet, amount = Number.POSITIVE_INFINITY): Sheet {
  return { ...sheet, health: Math.max(sheet.health, Math.min(maxHealth(sheet), sheet.health + amount)) };
}
