import { sameName } from '../../common/names.ts';
import type { Dice, DiceByRole, Sum, Term } from '../../dice/dice.ts';
import { invoked } from './features.ts';
import { itemOf, rollWear, type Wear } from './items.ts';
import type { Approach, EffectKind, Item, Sheet } from './sheet.ts';

/** A d20 roll with everything decided but the dice. Rolling, chances and forecasts all start from one. */
export interface Attempt {
  /** Every source, whether a reason or an effect. */
  readonly advantage: readonly string[];
  readonly disadvantage: readonly string[];
  /** Why proficiency counts, if it does. */
  readonly proficiency?: string;
  readonly terms: readonly Term[];
  /** The terms, added up. */
  readonly bonus: number;
  readonly item?: Item;
}

export interface CheckRoll {
  readonly roll: Sum;
  /** `null` without a difficulty: the GM judges the total (SR1). */
  readonly success: boolean | null;
  readonly wear: Wear | undefined;
}

export type Edge = 'advantage' | 'disadvantage' | 'cancelled' | 'none';

/** Proficiency counts once, however many reasons and skills claim it (S5, SR2). */
export function attempt(sheet: Pick<Sheet, 'proficiency' | 'features' | 'items'>, approach: Approach = {}): Attempt {
  const effects = invoked(sheet, approach.effects);
  const named = (wanted: EffectKind) => effects.filter(({ kind }) => kind === wanted).map(({ name }) => name);
  const proficiency = [...named('skill'), approach.proficiency?.trim()].filter(Boolean).join(', ') || undefined;
  const terms: Term[] = [];
  if (proficiency) terms.push({ label: 'Proficiency', value: sheet.proficiency });
  for (const { kind, name, amount } of effects)
    if (kind === 'bonus' && amount) terms.push({ label: name, value: amount });
  if (approach.modifier) terms.push({ label: 'modifier', value: approach.modifier });
  return {
    advantage: [...named('advantage'), ...(approach.advantage ?? [])],
    disadvantage: [...named('disadvantage'), ...(approach.disadvantage ?? [])],
    proficiency,
    terms,
    bonus: terms.reduce((sum, { value }) => sum + value, 0),
    item: approach.item === undefined ? undefined : itemOf(sheet, approach.item),
  };
}

/** Any advantage cancels any disadvantage, whatever the counts (S9). */
export function edgeOf({ advantage, disadvantage }: Attempt): Edge {
  if (advantage.length > 0) return disadvantage.length > 0 ? 'cancelled' : 'advantage';
  return disadvantage.length > 0 ? 'disadvantage' : 'none';
}

/** One d20, or the higher or lower of two (S8). No face is a critical. */
export function rollAttempt(tried: Attempt, dice: Dice): Sum {
  const { terms, bonus } = tried;
  const edge = edgeOf(tried);
  const first = dice.roll(20);
  if (edge === 'none' || edge === 'cancelled')
    return { dice: [{ sides: 20, faces: [first] }], terms, total: first + bonus };
  const second = dice.roll(20);
  const keepsFirst = edge === 'advantage' ? first >= second : first <= second;
  const both = [
    { sides: 20, faces: [first], dropped: !keepsFirst },
    { sides: 20, faces: [second], dropped: keepsFirst },
  ];
  return { dice: both, terms, total: (keepsFirst ? first : second) + bonus };
}

/** Rolls `check`, then `item`. It succeeds at the difficulty or above (SR1). */
export function rollCheck(tried: Attempt, difficulty: number | undefined, dice: DiceByRole): CheckRoll {
  const roll = rollAttempt(tried, dice('check'));
  const success = difficulty === undefined ? null : roll.total >= difficulty;
  return { roll, success, wear: rollWear(tried.item, dice('item')) };
}

const REASONS_KEPT = 12;

/** The reasons to offer next time, latest first (SR2). */
export function rememberReason(reasons: readonly string[], reason: string): string[] {
  return [reason, ...reasons.filter((earlier) => !sameName(earlier, reason))].slice(0, REASONS_KEPT);
}
