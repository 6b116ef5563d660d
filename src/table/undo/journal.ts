import type { Faces } from '../actions/dice-cup.ts';
import type { Footprint } from '../records/draft.ts';
import { type Row, rowKey } from '../records/records.ts';

/** What undo keeps of one action. */
export interface Step extends Footprint {
  readonly id: string;
  /** The campaign's version that the action made. */
  readonly seq: number;
  readonly undone?: boolean;
}

/** What a roll keeps for good, so that it can be amended however much later. */
export interface Basis {
  /** The records that it consulted, as they were. */
  readonly rows: readonly Row[];
  /** The kinds of which `rows` holds every record. */
  readonly lists: readonly string[];
  readonly faces: Faces;
  readonly override: boolean;
  /** An amendment changed the card alone, so the records no longer follow from it. */
  readonly detached?: boolean;
}

/** Whether a step read, listed or wrote any of these records. */
export function touches(step: Step, rows: readonly Row[]): boolean {
  const touched = new Set([...step.reads, ...step.before.map(rowKey)]);
  return rows.some((row) => touched.has(rowKey(row)) || step.lists.includes(row.kind));
}

/** The steps in force after this one, oldest first. */
export function laterThan(step: Step, journal: readonly Step[]): Step[] {
  return journal.filter((other) => other.seq > step.seq && !other.undone);
}

/** The later steps that rest on this one, directly or through each other, oldest first. */
export function dependentsOf(step: Step, journal: readonly Step[]): Step[] {
  const written = [...step.before];
  return laterThan(step, journal).filter((later) => {
    const depends = touches(later, written);
    if (depends) written.push(...later.before);
    return depends;
  });
}
