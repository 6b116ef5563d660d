import { z } from 'zod/v4';
import { type Refusal, Refused, refuse } from '../../common/refusal.ts';
import { counted } from '../../common/words.ts';
import { action, anySeat } from '../actions/action.ts';
import { id } from '../actions/inputs.ts';
import { notYours, type Table } from '../actions/table.ts';
import { CHARACTER, controls, PRESENCE } from '../characters/character.ts';
import { type EntryView, seeEntry } from '../feed/entry-view.ts';
import { rowKey } from '../records/records.ts';
import { dependentsOf, type Step } from './journal.ts';

/** Send the undo again with `withDependents` to take these back too. */
export interface HasDependents extends Refusal {
  readonly code: 'has-dependents';
  readonly dependents: readonly EntryView[];
}

/** Whether a step was about characters, none of which the actor plays now. */
function hasChangedHands({ current, actor }: Table, { reads }: Step): boolean {
  const involved = current.list(CHARACTER).filter(({ id }) => reads.includes(rowKey({ kind: PRESENCE.name, id })));
  return involved.length > 0 && !involved.some((character) => controls(actor, character));
}

export const undo = action({
  summary:
    'Takes back an action with all its effects. Its card stays, struck through. Players undo only their own actions without dice.',
  input: z.strictObject({ action: id, withDependents: z.boolean().default(false) }),
  outsideUndo: true,
  may: anySeat,

  async recall(input, archive) {
    const journal = await archive.journal();
    const step = journal.find(({ id }) => id === input.action);
    const chain = step && !step.undone ? [step, ...dependentsOf(step, journal)] : [];
    const entries = await archive.entries([input.action, ...chain.slice(1).map(({ id }) => id)]);
    return { chain, entries: new Map(entries.map((entry) => [entry.id, entry])) };
  },

  run(table, input, { chain, entries }) {
    const seen = (id: string) => {
      const entry = entries.get(id);
      return entry && seeEntry(entry, table.actor);
    };
    const card = seen(input.action)?.card;
    if (!card && !(table.actor.gm && chain.length > 0)) notYours();
    if (card?.undone) refuse('already-undone', 'That has already been undone.');
    if (card && !card.mayUndo) {
      refuse(
        'cannot-undo',
        table.actor.gm ? 'That is no move in the game, so there is nothing to undo.' : 'Only the GM can undo that.',
      );
    }
    const [first, ...later] = chain;
    if (!first) {
      refuse('too-late', 'That is too long ago to undo. The GM can still amend a roll or change a sheet.');
    }

    if (!table.actor.gm && hasChangedHands(table, first)) {
      refuse('cannot-undo', 'You no longer play that character, so only the GM can undo that.');
    }

    const dependents = later.map(({ id }) => seen(id));
    if (!table.actor.gm && !dependents.every((dependent) => dependent?.card?.mayUndo)) {
      refuse('undo-blocked', 'Later play depends on that, so only the GM can undo it.');
    }
    if (dependents.length > 0 && !input.withDependents) {
      throw new Refused<HasDependents>({
        code: 'has-dependents',
        detail: `That would also take back ${counted(dependents.length, 'later action')}.`,
        dependents: dependents.filter((dependent) => dependent !== undefined),
      });
    }

    for (const step of chain.toReversed()) {
      for (const row of step.before) table.overwrite(row);
      table.revised.steps.push({ ...step, undone: true });
      const entry = entries.get(step.id);
      if (entry?.card) table.revised.entries.push({ entry: { ...entry, card: { ...entry.card, undone: true } } });
    }
    return { undone: chain.map(({ id }) => id) };
  },
});
