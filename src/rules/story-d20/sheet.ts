export const EFFECT_KINDS = [
  'permission',
  'skill',
  'bonus',
  'advantage',
  'disadvantage',
  'damage',
  'healing',
  'hitPoints',
] as const;

export type EffectKind = (typeof EFFECT_KINDS)[number];

/** One row of a feature's table (SR8). */
export interface Effect {
  readonly name: string;
  readonly kind: EffectKind;
  readonly text?: string;
  /** What a `bonus` or `hitPoints` adds, or a flat amount of `damage` or `healing`. */
  readonly amount?: number;
  /** The dice of `damage` or `healing`, in notation. */
  readonly dice?: string;
}

export interface Feature {
  readonly name: string;
  readonly description: string;
  readonly effects: readonly Effect[];
}

/** An item as a list describes it, before anyone carries it. */
export interface ItemKind {
  readonly name: string;
  readonly text?: string;
  /** The sides of its die of supply or fragility. */
  readonly die?: number | null;
  /** The die that a refill restores, if it is already worn. */
  readonly fullDie?: number | null;
  /** The dice that it steps down through, largest first, if not the usual ones. */
  readonly ladder?: readonly number[];
  /** What a hit with it deals, in notation. */
  readonly damage?: string;
}

export interface Item extends ItemKind {
  readonly id: string;
  readonly die: number | null;
  readonly fullDie: number | null;
}

/** What a character brings to a d20 roll. */
export interface Approach {
  /** Why the character's background or training applies. */
  readonly proficiency?: string;
  readonly modifier?: number;
  /** Reasons for advantage. */
  readonly advantage?: readonly string[];
  /** Reasons for disadvantage. */
  readonly disadvantage?: readonly string[];
  /** The names of the effects invoked. */
  readonly effects?: readonly string[];
  /** The id of the item used. */
  readonly item?: string;
}

export interface Defence extends Approach {
  readonly style: 'dodge' | 'absorb';
}

/** A character's numbers and belongings. No rule changes a sheet: each returns a new one. */
export interface Sheet {
  readonly background: string;
  /** Its sides. */
  readonly hitDie: number;
  readonly hitPoints: number;
  /** What the GM has added to the maximum, apart from the hit die and effects. */
  readonly extraHitPoints: number;
  readonly proficiency: number;
  readonly languages: readonly string[];
  readonly maxLanguages: number;
  readonly items: readonly Item[];
  readonly maxItems: number;
  readonly features: readonly Feature[];
  /** Granted and not yet spent. */
  readonly advances: number;
  /** The standing defence, rolled whenever no other is chosen. */
  readonly defence: Defence;
  /** What a hit deals with no weapon or effect, if not the campaign's default: a wolf's bite. */
  readonly damage?: string;
}
