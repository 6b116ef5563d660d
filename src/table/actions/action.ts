import type { z } from 'zod/v4';
import { type Refusal, Refused } from '../../common/refusal.ts';
import { controls } from '../characters/character.ts';
import type { Entry } from '../feed/entry.ts';
import type { Basis, Step } from '../undo/journal.ts';
import { NOT_YOURS, type Table } from './table.ts';
import { validate } from './validate.ts';

/** What an action answers. It goes only to an actor who may see the action's card. */
export type Result = Readonly<Record<string, unknown>>;

export type Permission<Input> = (table: Table, input: Input) => Refusal | undefined;

/** The parts of a campaign's past that are not among its records. */
export interface Archive {
  entries(ids: readonly string[]): Promise<Entry[]>;
  basis(id: string): Promise<Basis | undefined>;
  journal(): Promise<Step[]>;
}

export interface Action<Schema extends z.ZodType = z.ZodType, Past = unknown> {
  /** One sentence, for the API's reference. */
  readonly summary: string;
  /** A `z.strictObject`, without what every action takes: `type`, `scene`, `dice`, `askDice`, `override`, `post`. */
  readonly input: Schema;
  may(table: Table, input: z.output<Schema>): Refusal | undefined;
  /** Set on what is not a move in the game, such as a post or a reveal. */
  readonly outsideUndo?: boolean;
  /** The inputs that the GM may change afterwards. The action is then run again on what it read, with the same dice. */
  readonly amendable?: readonly string[];
  /** Fetches what `run` needs of the past. */
  recall?(input: z.output<Schema>, archive: Archive): Promise<Past>;
  // biome-ignore lint/suspicious/noConfusingVoidType: most actions have no result, and need not say so.
  run(table: Table, input: z.output<Schema>, past: Past): Result | void;
}

export type Actions = Readonly<Record<string, Action>>;

/** Only here to infer the input's type from its schema. */
export function action<Schema extends z.ZodType, Past = undefined>(definition: Action<Schema, Past>) {
  return definition;
}

export const NOT_GM: Refusal = { code: 'gm-only', detail: 'Only the GM can do that.' };

export const anySeat: Permission<unknown> = () => undefined;

export const onlyGm: Permission<unknown> = ({ actor }) => (actor.gm ? undefined : NOT_GM);

/** The seat that plays `character`, and the GM. */
export const itsPlayer: Permission<{ readonly character: string }> = (table, input) => {
  const character = table.character(input.character);
  if (!controls(table.actor, character)) return NOT_YOURS;
  return character.retired && !table.actor.gm
    ? { code: 'retired', detail: `${character.name} has left the story.` }
    : undefined;
};

export function check(refusal: Refusal | undefined): void {
  if (refusal) throw new Refused(refusal);
}

/** Runs an action on behalf of another that has already settled who may: a prompt's answer, or an amendment. */
export function delegate(table: Table, actions: Actions, type: string, unchecked: Record<string, unknown>): Result {
  const delegated = actions[type];
  if (!delegated) throw new Error(`No action ${type}`);
  return runAction(table, type, delegated, validate(delegated.input, unchecked));
}

export function runAction(table: Table, type: string, chosen: Action, input: unknown, past?: unknown): Result {
  const { amendable, outsideUndo = false } = chosen;
  table.subject = { type, input: input as Result, amendable: amendable !== undefined, outsideUndo };
  return chosen.run(table, input, past) ?? {};
}
