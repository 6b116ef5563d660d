import { type Refusal, Refused } from '../common/refusal.ts';
import type { Sides } from './dice.ts';

export const LIMITS = { characters: 1000, dice: 10_000, sides: 1_000_000, brackets: 64, modifiers: 32 } as const;

/** Notation once read: the one tree that both the roller and the odds walk. */
export interface Expression {
  /** As typed, up to any comment. */
  readonly notation: string;
  readonly root: Node;
  /** How many dice it starts with, before any explode or are rerolled. */
  readonly dice: number;
  readonly comment: string | undefined;
}

export type Node = Constant | Pool | Negation | Operation | Labelled;

interface Constant {
  readonly kind: 'constant';
  readonly value: number;
}

/** Like dice rolled together, such as `4d6kh3`. */
export interface Pool {
  readonly kind: 'pool';
  readonly count: number;
  readonly sides: Sides;
  readonly modifiers: readonly Modifier[];
  /** If set, the pool is worth the number of dice that meet it, instead of their sum. */
  readonly success: Condition | undefined;
  /** Where it starts and ends in the notation. */
  readonly at: number;
  readonly end: number;
}

interface Negation {
  readonly kind: 'negation';
  readonly operand: Node;
}

export type Operator = '+' | '-' | '*' | '/';

export interface Operation {
  readonly kind: 'operation';
  readonly operator: Operator;
  readonly left: Node;
  readonly right: Node;
  readonly at: number;
}

interface Labelled {
  readonly kind: 'labelled';
  readonly label: string;
  readonly operand: Node;
}

export type Modifier = Selection | Repetition | Bound;

export interface Selection {
  readonly kind: 'keep' | 'drop';
  readonly end: 'highest' | 'lowest';
  readonly count: number;
}

/** Rolls again for each die that meets a condition: `!`, `!!`, `ro` and `rr`. */
export interface Repetition {
  readonly kind: 'explode' | 'compound' | 'reroll-once' | 'reroll';
  readonly on: Condition;
}

export interface Bound {
  readonly kind: 'min' | 'max';
  readonly limit: number;
}

/** The values from `least` to `most`. One end may be infinite. */
export interface Condition {
  readonly least: number;
  readonly most: number;
}

export function meets(value: number, condition: Condition): boolean {
  return value >= condition.least && value <= condition.most;
}

export function bound(value: number, { kind, limit }: Bound): number {
  return kind === 'min' ? Math.max(value, limit) : Math.min(value, limit);
}

/** Which of `size` dice a selection leaves in play, counting from 0 at the lowest, up to but not including `to`. */
export function ranksKept({ kind, end, count }: Selection, size: number): { from: number; to: number } {
  const named = Math.min(count, size);
  const kept = kind === 'keep' ? named : size - named;
  return (kind === 'keep') === (end === 'highest') ? { from: size - kept, to: size } : { from: 0, to: kept };
}

export interface NotationRefusal extends Refusal {
  /** How many characters of the notation come before the trouble. */
  readonly at: number;
}

export function refuseAt(at: number, code: string, trouble: string, hint: string): never {
  const detail = `${trouble} (at character ${at + 1}). ${hint}`;
  throw new Refused<NotationRefusal>({ code, detail, field: 'notation', at });
}
