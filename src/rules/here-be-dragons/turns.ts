import type { Refusal } from '../../common/refusal.ts';
import { beginRound, type Fight, type Fighter } from './fight.ts';

/** Whether a fighter takes turns at present: not if they are out (HR3) or their player is away. */
export type IsReady = (id: string) => boolean;

/** Who may act when a player character is up: they alone, those next to them in the order too, or the whole party. */
export type TurnOrder = 'strict' | 'neighbours' | 'party';

function yetToAct(fight: Fight): Fighter[] {
  const done = new Set(fight.done);
  return fight.order.filter(({ id }) => !done.has(id));
}

/** Passes over whoever is not ready, into the next round if this one has nobody left. */
export function advance(fight: Fight, isReady: IsReady): Fight {
  const waiting = yetToAct(fight).map(({ id }) => id);
  const next = waiting.findIndex(isReady);
  if (next >= 0) return { ...fight, done: [...fight.done, ...waiting.slice(0, next)] };
  const anyoneReady = fight.order.some(({ id }) => isReady(id));
  return anyoneReady ? advance(beginRound(fight.round + 1, fight.order), isReady) : fight;
}

/** The ids of those who may act now, in order (H10). */
export function whoIsUp(fight: Fight, isReady: IsReady, turnOrder: TurnOrder = 'strict'): string[] {
  const waiting = yetToAct(fight).filter(({ id }) => isReady(id));
  const ids = waiting.map(({ id }) => id);
  if (turnOrder === 'strict' || !waiting[0]?.player) return ids.slice(0, 1);
  if (turnOrder === 'party') return waiting.filter(({ player }) => player).map(({ id }) => id);
  const firstNpc = waiting.findIndex(({ player }) => !player);
  return firstNpc < 0 ? ids : ids.slice(0, firstNpc);
}

export function endTurn(fight: Fight, id: string, isReady: IsReady): Fight {
  return advance({ ...fight, done: [...fight.done, id] }, isReady);
}

/** The two things that a character has once a round (H11). */
export type Allowance = 'Move' | 'Action';

const SPENT = { Move: 'moved', Action: 'acted' } as const;

export function whyNotTheirTurn(up: readonly string[], id: string, name: string): Refusal | undefined {
  if (!up.includes(id))
    return { code: 'not-your-turn', detail: `It is not ${name}’s turn. Checks are free meanwhile.` };
}

export function whyNotSpend(
  fight: Pick<Fight, 'moved' | 'acted'>,
  allowance: Allowance,
  id: string,
  name: string,
): Refusal | undefined {
  if (!fight[SPENT[allowance]].includes(id)) return undefined;
  return { code: 'already-spent', detail: `${name} has used this round’s ${allowance}. End the turn to go on.` };
}

export function spend(fight: Fight, allowance: Allowance, id: string): Fight {
  return { ...fight, [SPENT[allowance]]: [...new Set(fight[SPENT[allowance]]).add(id)] };
}
