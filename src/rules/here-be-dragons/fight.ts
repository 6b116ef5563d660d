import type { Dice, Sum } from '../../dice/dice.ts';
import { levelOf, REACTIONS } from './abilities.ts';
import { rollOne } from './rolls.ts';
import { isOut, type Sheet } from './sheet.ts';

/** Someone's place in a fight. */
export interface Fighter {
  readonly id: string;
  readonly side: string;
  /** A player character, not an NPC. */
  readonly player: boolean;
  readonly initiative: number;
  readonly reactions: number;
}

export interface Strike {
  readonly attacker: string;
  readonly side: string;
  readonly target: string;
}

/** The lists of ids, and the strikes, are this round's. */
export interface Fight {
  readonly round: number;
  readonly order: readonly Fighter[];
  /** Whose turn is over. A list and not a pointer, because by post several may be up at once. */
  readonly done: readonly string[];
  readonly moved: readonly string[];
  readonly acted: readonly string[];
  readonly strikes: readonly Strike[];
}

/** HR7 */
export const SIDES = { players: 'Heroes', npcs: 'Foes' } as const;

export interface Entrant {
  readonly id: string;
  readonly sheet: Sheet;
  readonly player: boolean;
  readonly side?: string;
}

/** d10 + Reactions (H10). */
export function rollInitiative(entrant: Entrant, dice: Dice): { fighter: Fighter; roll: Sum } {
  const { id, sheet, player, side = player ? SIDES.players : SIDES.npcs } = entrant;
  const reactions = levelOf(sheet, REACTIONS.name);
  const roll = rollOne(10, [{ label: REACTIONS.name, value: reactions }], dice);
  return { fighter: { id, side, player, initiative: roll.total, reactions }, roll };
}

/** HR3. Sorting is stable, so full ties stay as listed. */
function byInitiative(one: Fighter, other: Fighter): number {
  return other.initiative - one.initiative || other.reactions - one.reactions || +other.player - +one.player;
}

export function beginRound(round: number, order: readonly Fighter[]): Fight {
  return { round, order, done: [], moved: [], acted: [], strikes: [] };
}

export function startFight(fighters: readonly Fighter[]): Fight {
  return beginRound(1, fighters.toSorted(byInitiative));
}

/** A late arrival slots in (HR3). If their place in this round has gone by, they first act in the next. */
export function joinFight(fight: Fight, arrival: Fighter): Fight {
  const slower = fight.order.findIndex((fighter) => byInitiative(arrival, fighter) < 0);
  const place = slower < 0 ? fight.order.length : slower;
  const missed = place <= fight.order.findIndex(({ id }) => !fight.done.includes(id));
  const done = missed ? [...fight.done, arrival.id] : fight.done;
  return { ...fight, order: fight.order.toSpliced(place, 0, arrival), done };
}

export function leaveFight(fight: Fight, id: string): Fight {
  const done = fight.done.filter((other) => other !== id);
  return { ...fight, order: fight.order.filter((fighter) => fighter.id !== id), done };
}

/** Moves a fighter to `place`, counted from 0. Whoever has had their turn this round gets no second one. */
export function reorder(fight: Fight, id: string, place: number): Fight {
  const moving = fight.order.filter((fighter) => fighter.id === id);
  return { ...fight, order: fight.order.filter((fighter) => fighter.id !== id).toSpliced(place, 0, ...moving) };
}

/** The attacker's allies who have already attacked that target this round (HR7). */
export function extraAttackers(strikes: readonly Strike[], { attacker, side, target }: Strike): number {
  let allies = 0;
  for (const earlier of strikes) {
    if (earlier.target === target && earlier.side === side && earlier.attacker !== attacker) allies++;
  }
  return allies;
}

/** An attacker counts once against a target, even if a re-test or the GM lets them strike again. */
export function withStrikes(fight: Fight, attacker: string, targets: readonly string[]): Fight {
  const side = sideOf(fight, attacker);
  const others = fight.strikes.filter((strike) => strike.attacker !== attacker || !targets.includes(strike.target));
  return { ...fight, strikes: [...others, ...targets.map((target) => ({ attacker, side, target }))] };
}

export function sideOf(fight: Fight, id: string): string {
  return fight.order.find((fighter) => fighter.id === id)?.side ?? '';
}

/** When a fight ends, named characters who are out come round at 1 Health (H17, HR10). */
export function afterFight(sheet: Sheet): Sheet {
  return sheet.named && isOut(sheet) ? { ...sheet, health: 1 } : sheet;
}

/** H19 */
export function partyHasFallen(party: readonly Pick<Sheet, 'health'>[]): boolean {
  return party.length > 0 && party.every(isOut);
}
