import { dequal } from 'dequal/lite';
import { z } from 'zod/v4';
import { refuse } from '../../common/refusal.ts';
import { listed } from '../../common/words.ts';
import { seededDice } from '../../dice/sources.ts';
import { type Actions, action, delegate, onlyGm } from '../actions/action.ts';
import { DiceCup } from '../actions/dice-cup.ts';
import { id } from '../actions/inputs.ts';
import { notYours, Table } from '../actions/table.ts';
import { CHARACTER, findCharacter } from '../characters/character.ts';
import type { Entry } from '../feed/entry.ts';
import type { Game } from '../game.ts';
import { addTodo } from '../prompts/prompt.ts';
import { type Row, rowKey } from '../records/records.ts';
import { type Basis, laterThan, type Step, touches } from './journal.ts';

/** `amendable` are the actions whose cards can be amended. */
export function amendActions(game: Game, amendable: Actions) {
  return {
    amend: action({
      summary:
        'Changes a roll’s inputs and keeps its dice. Where later play is in the way, the card is corrected and the GM is offered the difference.',
      input: z.strictObject({
        action: id,
        changes: z.record(z.string(), z.unknown()).describe('Inputs to replace; `null` removes one.'),
      }),
      outsideUndo: true,
      may: onlyGm,

      async recall(input, archive) {
        const [entry] = await archive.entries([input.action]);
        return { entry, basis: await archive.basis(input.action), journal: await archive.journal() };
      },

      run(table, { changes }, { entry, basis, journal }) {
        const card = entry?.card;
        if (!card) notYours();
        if (!card.input || !basis || card.undone)
          refuse('cannot-amend', 'Only a roll that still stands can be amended.');
        const open = amendable[card.type]?.amendable ?? [];
        const closed = Object.keys(changes).find((field) => !open.includes(field));
        if (closed)
          refuse('cannot-amend', `“${closed.slice(0, 60)}” cannot be amended, but ${listed(open)} can.`, 'changes');
        const input = Object.fromEntries(
          Object.entries({ ...card.input, ...changes }).filter(([, value]) => value !== null),
        );

        const was = replay(table, entry, basis, new DiceCup({ source: seededDice(0) }));
        const is = replay(table, entry, basis, table.occasion.cup);
        delegate(was, amendable, card.type, card.input);
        const result = delegate(is, amendable, card.type, input);

        const difference = differenceOf(was, is);
        const step = journal.find(({ id }) => id === entry.id);
        const blocked = !step || basis.detached || laterThan(step, journal).some((later) => touches(later, difference));
        const detached = difference.length > 0 && blocked;
        if (detached) offerAdjustments(table, game, was, is);
        else for (const row of difference) table.overwrite(row);

        if (step) table.revised.steps.push(covering(step, table, detached ? step : is.footprint()));
        table.revised.entries.push({
          entry: {
            ...entry,
            card: {
              ...card,
              facts: [...is.facts, ...is.overrides],
              input: is.subject?.input,
              original: card.original ?? card.facts,
              ...(is.occasion.cup.entered && { entered: true }),
            },
          },
          basis: {
            ...basis,
            rows: union(basis.rows, is.consulted()),
            faces: is.occasion.cup.faces(),
            override: is.occasion.override,
            detached: basis.detached || detached,
          },
        });
        return result;
      },
    }),
  };
}

/** A table laid as it was for the roll. Whatever the roll did not consult is as it is now. */
function replay(table: Table, entry: Entry, basis: Basis, cup: DiceCup): Table {
  return new Table(table.base.without(basis.lists).with(basis.rows), {
    ...table.occasion,
    id: entry.id,
    scene: entry.scene,
    actor: { ...table.actor, seat: entry.author?.seat ?? null },
    override: basis.override || table.occasion.override,
    cup: cup.keep(basis.faces),
  });
}

/** The records that come out otherwise now, as they come out. */
function differenceOf(was: Table, is: Table): Row[] {
  return union(was.footprint().before, is.footprint().before)
    .map(({ kind, id }) => is.current.row(kind, id))
    .filter(({ kind, id, data }) => !dequal(data?.value, was.current.row(kind, id).data?.value));
}

function offerAdjustments(table: Table, game: Game, was: Table, is: Table): void {
  for (const { kind, id } of union(was.consulted(), is.consulted())) {
    const character = kind === CHARACTER.name ? findCharacter(table.base, id) : undefined;
    if (!character) continue;
    const { answer, byHand } = game.difference(was.current, is.current, character);
    if (!answer && !byHand) continue;
    const text = `The amended roll comes out differently for ${character.name}.${byHand ? ` ${byHand}` : ''}`;
    table.moveTo(was.scene.id);
    addTodo(table, `amended:${table.id}:${id}`, text, answer ? [answer] : []);
  }
}

/** The roll's step, grown so that undoing the roll takes the amendment back too. */
function covering(step: Step, table: Table, { reads, lists }: Pick<Step, 'reads' | 'lists'>): Step {
  const replaced = table.changes().map(({ kind, id }) => table.base.row(kind, id));
  return {
    ...step,
    reads: [...new Set([...step.reads, ...reads])],
    lists: [...new Set([...step.lists, ...lists])],
    before: union(step.before, replaced),
  };
}

/** Where both have a record, the first list's row wins. */
function union(first: readonly Row[], second: readonly Row[]): Row[] {
  return [...new Map([...second, ...first].map((row) => [rowKey(row), row])).values()];
}
