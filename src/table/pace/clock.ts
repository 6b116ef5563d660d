import type { Kind } from '../records/records.ts';

/** The deadline of one wait, under the wait's id. */
export interface Clock {
  readonly id: string;
  /** Nothing, once the reminder has gone out. */
  readonly remindAt: number | null;
  readonly dueAt: number;
}

export const CLOCK: Kind<Clock> = { name: 'clock', undoable: false };
