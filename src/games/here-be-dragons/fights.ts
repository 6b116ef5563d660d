import { refuse } from '../../common/refusal.ts';
import {
  type Allowance,
  advance,
  endTurn,
  type Fight,
  type IsReady,
  isOut,
  spend,
  type TurnOrder,
  whoIsUp,
  whyNotSpend,
  whyNotTheirTurn,
} from '../../rules/here-be-dragons/index.ts';
import type { Table } from '../../table/actions/table.ts';
import { type Character, detailsOf, findCharacter, isAway } from '../../table/characters/character.ts';
import type { Turn } from '../../table/game.ts';
import type { Records } from '../../table/records/records.ts';
import { goToFight } from '../../table/scenes/fights.ts';
import { settingsOf } from '../../table/settings.ts';
import { FIGHT, type SceneFight } from './records.ts';
import { sheetOf } from './sheets.ts';

function readiness(records: Records): IsReady {
  return (id) => {
    const character = findCharacter(records, id);
    return !!character && !character.retired && !isAway(records, character) && !isOut(sheetOf(records, id));
  };
}

function turnOrder(records: Records): TurnOrder {
  const { pace, partyActsTogether } = settingsOf(records);
  if (pace === 'live') return 'strict';
  return partyActsTogether ? 'party' : 'neighbours';
}

/** A fight as it stands now. Whoever has dropped or gone away since it was saved is passed over. */
export function standing(records: Records, saved: SceneFight): SceneFight {
  return { ...advance(saved, readiness(records)), id: saved.id };
}

export function upIn(records: Records, fight: Fight): string[] {
  return whoIsUp(fight, readiness(records), turnOrder(records));
}

export function turns(records: Records): Turn[] {
  return records.list(FIGHT).flatMap((saved) => {
    const fight = standing(records, saved);
    return upIn(records, fight).map((character) => ({ scene: fight.id, round: fight.round, character }));
  });
}

export const isIn = (fight: Fight, id: string) => fight.order.some((fighter) => fighter.id === id);

/** The fight that a character is in, if any. The action moves to its scene. */
export function fightOf(table: Table, id: string): SceneFight | undefined {
  const saved = goToFight(table, FIGHT, (fight) => isIn(fight, id));
  return saved && standing(table, saved);
}

/** Call before raising a fighter from 0, or a round that ended because they dropped would come back. */
export function keepRound(table: Table, id: string): void {
  const saved = table.list(FIGHT).find((fight) => isIn(fight, id));
  if (saved) table.put(FIGHT, standing(table, saved));
}

export function saveFight(table: Table, fight: Fight): void {
  table.put(FIGHT, { ...fight, id: table.scene.id });
}

/** Spends the Move or the Action, which takes the character's own turn (H11, HR4). */
export function spendOnTurn(table: Table, fight: Fight, character: Character, allowance: Allowance): Fight {
  const { id, name } = character;
  const audience = detailsOf(character);
  table.enforce(whyNotTheirTurn(upIn(table, fight), id, name), audience);
  table.enforce(whyNotSpend(fight, allowance, id, name), audience);
  return spend(fight, allowance, id);
}

/** Saves the fight with that character's turn over. Sheets must be saved first, so that the fallen are skipped. */
export function finishTurn(table: Table, fight: Fight, id: string): void {
  const next = endTurn(fight, id, readiness(table));
  saveFight(table, next);
  if (next.round > fight.round) table.tell({ text: `Round ${next.round} begins.`, tone: 'aside' });
}

export function passTurn(table: Table, { scene, character }: Turn): void {
  const saved = table.get(FIGHT, scene);
  if (!saved) return;
  table.moveTo(scene);
  finishTurn(table, standing(table, saved), character);
}

/** The fight that a character must be in. */
export function fightWith(table: Table, { id, name }: Character): SceneFight {
  return fightOf(table, id) ?? refuse('not-fighting', `${name} is not in a fight.`, 'character');
}
