import { isDown } from '../../rules/story-d20/hit-points.ts';
import type { Table } from '../../table/actions/table.ts';
import { admits, type Reader } from '../../table/audience.ts';
import { type Character, findCharacter, isAway } from '../../table/characters/character.ts';
import type { Turn } from '../../table/game.ts';
import type { Kind, Records } from '../../table/records/records.ts';
import { goToFight } from '../../table/scenes/fights.ts';
import { sheetOf } from './records.ts';

/** A fight in the scene of the same id. It has no order, only a note of who has acted (SR5). */
export interface Conflict {
  readonly id: string;
  readonly round: number;
  readonly fighters: readonly string[];
  readonly acted: readonly string[];
}

export type ConflictView = Omit<Conflict, 'id'>;

export const FIGHT: Kind<Conflict> = { name: 'fight', undoable: true };

function fightersOf(records: Records, { fighters }: Conflict): Character[] {
  return fighters.flatMap((id) => findCharacter(records, id) ?? []).filter(({ retired }) => !retired);
}

const isStanding = (records: Records, fighter: Character) => !isDown(sheetOf(records, fighter));

const isHidden = ({ audience }: Character) => audience?.length === 0;

/** The conflict that a character is in, if any. The action moves to its scene. */
export function conflictOf(table: Table, { id }: Character): Conflict | undefined {
  return goToFight(table, FIGHT, ({ fighters }) => fighters.includes(id));
}

export function beginRound(table: Table, conflict: Conflict): void {
  const round = conflict.round + 1;
  table.put(FIGHT, { ...conflict, round, acted: [] });
  table.tell({ text: `Round ${round} begins`, tone: 'aside' });
}

/** Saves a conflict, moving on once nobody is left to act. Waiting for a hidden NPC would give it away. */
export function settle(table: Table, conflict: Conflict | undefined, actor?: Character): void {
  if (!conflict) return;
  const acts = actor && conflict.fighters.includes(actor.id);
  const now = acts ? { ...conflict, acted: [...new Set([...conflict.acted, actor.id])] } : conflict;
  const known = fightersOf(table, now).filter((fighter) => !isHidden(fighter));
  const hasActed = ({ id }: Character) => now.acted.includes(id);
  // Reading a sheet makes this action depend on it, so no more are read than it takes.
  if (known.some(hasActed) && known.every((one) => hasActed(one) || !isStanding(table, one))) beginRound(table, now);
  else table.put(FIGHT, now);
}

export function turns(records: Records): Turn[] {
  return records.list(FIGHT).flatMap((conflict) => {
    const standing = fightersOf(records, conflict).filter((fighter) => isStanding(records, fighter));
    // The turns of those who are away pass by themselves, so with nobody else the rounds would never stop.
    const anyonePresent = standing.some((one) => !isHidden(one) && !isAway(records, one));
    const awaited = anyonePresent ? standing.filter(({ id }) => !conflict.acted.includes(id)) : [];
    return awaited.map(({ id }) => ({ scene: conflict.id, round: conflict.round, character: id }));
  });
}

export function passTurn(table: Table, { scene, character }: Turn): void {
  settle(table, table.get(FIGHT, scene), findCharacter(table, character));
}

export function seeFight(records: Records, scene: string, reader: Reader): ConflictView | undefined {
  const conflict = records.get(FIGHT, scene);
  if (!conflict) return undefined;
  const fighters = fightersOf(records, conflict)
    .filter(({ audience }) => admits(audience, reader))
    .map(({ id }) => id);
  return { round: conflict.round, fighters, acted: fighters.filter((id) => conflict.acted.includes(id)) };
}
