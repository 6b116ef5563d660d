import { z } from 'zod/v4';
import { refuse } from '../../../common/refusal.ts';
import { action, itsPlayer, onlyGm } from '../../../table/actions/action.ts';
import { id, ids } from '../../../table/actions/inputs.ts';
import type { Table } from '../../../table/actions/table.ts';
import type { Character } from '../../../table/characters/character.ts';
import { bringOn, reveal } from '../../../table/scenes/entrants.ts';
import { currentFight } from '../../../table/scenes/fights.ts';
import { beginRound, type Conflict, conflictOf, FIGHT, settle } from '../conflict.ts';
import { MOST } from '../schemas.ts';

const lineUp = z.strictObject({ fighters: ids(MOST.fighters).min(1, 'Pick who is in the conflict.'), reveal });

function enlist(table: Table, conflict: Conflict, input: z.output<typeof lineUp>): Character[] {
  const { fighters } = input;
  const busy = new Set(table.list(FIGHT).flatMap((other) => other.fighters));
  const arrivals = bringOn(table, input);
  const twice = arrivals.find((fighter) => busy.has(fighter.id));
  if (twice) refuse('already-fighting', `${twice.name} is already in a conflict.`, 'fighters');
  if (conflict.fighters.length + fighters.length > MOST.fighters) {
    refuse('too-many-fighters', `A conflict holds at most ${MOST.fighters} fighters.`, 'fighters');
  }
  table.put(FIGHT, { ...conflict, fighters: [...conflict.fighters, ...fighters] });
  return arrivals;
}

function conflictWith(table: Table, character: Character): Conflict {
  return conflictOf(table, character) ?? refuse('not-fighting', `${character.name} is not in a conflict.`);
}

export const conflictActions = {
  'fight.start': action({
    summary: 'Starts a conflict in the scene, to keep track of rounds and of who has acted.',
    input: lineUp,
    may: onlyGm,
    run(table, input) {
      if (table.get(FIGHT, table.scene.id)) refuse('fight-on', 'This scene already has a conflict. End it first.');
      enlist(table, { id: table.scene.id, round: 1, fighters: [], acted: [] }, input);
      table.tell({ text: 'A conflict begins' }, { text: 'Round 1: everyone acts once, in any order', tone: 'aside' });
    },
  }),

  'fight.join': action({
    summary: 'Brings late arrivals into the conflict.',
    input: lineUp,
    may: onlyGm,
    run(table, input) {
      for (const { name, audience } of enlist(table, currentFight(table, FIGHT), input)) {
        table.tell({ text: `${name} joins the conflict`, audience });
      }
    },
  }),

  'fight.leave': action({
    summary: 'Takes a fighter out of the conflict.',
    input: z.strictObject({ character: id }),
    may: onlyGm,
    run(table, input) {
      const character = table.character(input.character);
      const conflict = conflictWith(table, character);
      const without = (list: readonly string[]) => list.filter((other) => other !== character.id);
      table.tell({ text: `${character.name} leaves the conflict`, audience: character.audience });
      settle(table, { ...conflict, fighters: without(conflict.fighters), acted: without(conflict.acted) });
    },
  }),

  'turn.end': action({
    summary: 'Marks a fighter as having acted this round. Attacking and healing do so by themselves.',
    input: z.strictObject({ character: id }),
    may: itsPlayer,
    run(table, input) {
      const character = table.character(input.character);
      const conflict = conflictWith(table, character);
      if (conflict.acted.includes(character.id)) refuse('acted', `${character.name} has already acted this round.`);
      table.tell({ text: `${character.name} is done for this round.`, tone: 'aside', audience: character.audience });
      settle(table, conflict, character);
    },
  }),

  'round.next': action({
    summary: 'Begins the next round without waiting for everyone to act.',
    input: z.strictObject({}),
    may: onlyGm,
    run: (table) => beginRound(table, currentFight(table, FIGHT)),
  }),

  'fight.end': action({
    summary: 'Ends the conflict. Whoever is down stays down.',
    input: z.strictObject({}),
    may: onlyGm,
    run(table) {
      table.remove(FIGHT, currentFight(table, FIGHT).id);
      table.tell({ text: 'The conflict is over' });
    },
  }),
};
