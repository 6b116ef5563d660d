import { refuse } from '../../common/refusal.ts';
import type { Table } from '../actions/table.ts';
import { admits } from '../audience.ts';
import type { Identified, Kind } from '../records/records.ts';
import { SCENE } from './scene.ts';

// A game keeps each fight as a record whose id is its scene's, so a split party can have two at once.

/** The first fight that `where` picks, such as the one that the attacker is in. The action moves to its scene. */
export function goToFight<Fight extends Identified>(table: Table, kind: Kind<Fight>, where: (fight: Fight) => boolean) {
  const fight = table.list(kind).find((one) => where(one) && admits(table.get(SCENE, one.id)?.audience, table.actor));
  if (!fight) return undefined;
  table.moveTo(fight.id);
  table.mustStayPrivate();
  return fight;
}

/** The fight in the action's scene. A player who names no scene means the one that they are fighting in. */
export function currentFight<Fight extends Identified>(table: Table, kind: Kind<Fight>): Fight {
  const fight =
    table.get(kind, table.scene.id) ??
    goToFight(table, kind, () => !table.actor.gm && table.occasion.scene === undefined);
  return fight ?? refuse('no-fight', 'There is no fight in this scene.');
}
