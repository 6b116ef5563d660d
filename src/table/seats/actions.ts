import { z } from 'zod/v4';
import { findNamed } from '../../common/names.ts';
import { refuse } from '../../common/refusal.ts';
import { action, anySeat, check, onlyGm } from '../actions/action.ts';
import { id, name } from '../actions/inputs.ts';
import { notYours, type Table } from '../actions/table.ts';
import { CHARACTER, characters } from '../characters/character.ts';
import { dismiss, PROMPT } from '../prompts/prompt.ts';
import { SEAT, type Seat, takenSeat, takenSeats } from './seat.ts';

const discordId = z
  .string()
  .trim()
  .regex(/^\d{15,22}$/, 'A Discord id is a long number. In Discord, turn on Developer Mode, then choose Copy User ID.');

/** Not for seats to send: the invite is what allows it. */
export const sitDown = action({
  summary: 'Seats a newcomer.',
  input: z.strictObject({ name, gm: z.boolean() }),
  outsideUndo: true,
  may: onlyGm,
  run(table, input) {
    // Whispers go by name, so a second Sam becomes "Sam 2".
    const taken = takenSeats(table);
    let free = input.name;
    for (let number = 2; findNamed(taken, free); number++) free = `${input.name} ${number}`;
    const seat = table.newId();
    table.put(SEAT, {
      id: seat,
      name: free,
      gm: input.gm,
      away: false,
      removed: false,
      generation: 0,
      discordId: null,
    });
    if (!input.gm) table.tell({ text: `${free} sits down at the table.`, tone: 'aside' });
    return { seat };
  },
});

export const seatActions = {
  'seat.update': action({
    summary:
      'Changes one’s own seat or, for the GM, any: its name, whether it is away, its Discord id, whether it is a GM.',
    input: z.strictObject({
      seat: id.optional(),
      name: name.optional(),
      away: z.boolean().optional(),
      discordId: discordId.nullable().optional(),
      gm: z.boolean().optional(),
    }),
    outsideUndo: true,
    may: (table, input) => {
      const ownAffair = input.gm === undefined && (input.seat ?? table.actor.seat) === table.actor.seat;
      return (ownAffair ? anySeat : onlyGm)(table, input);
    },
    run(table, { seat: which, ...changes }) {
      const before = seatNamed(table, which);
      const after = { ...before, ...changes };
      if (after.name !== before.name) {
        const others = takenSeats(table).filter((other) => other !== before);
        if (findNamed(others, after.name))
          refuse('name-taken', `Someone here is already called ${after.name}.`, 'name');
        table.tell({ text: `${before.name} is now called ${after.name}.`, tone: 'aside' });
      }
      if (after.away !== before.away)
        table.tell({ text: `${after.name} is ${after.away ? 'away' : 'back'}.`, tone: 'aside' });
      if (after.gm !== before.gm)
        table.tell({ text: `${after.name} is ${after.gm ? 'now' : 'no longer'} a GM.`, tone: 'aside' });
      table.put(SEAT, after);
      check(whyNoGm(table));
    },
  }),

  'seat.revoke': action({
    summary: 'Ends every token and link of a seat, and closes its connections. The seat stays, for a new link.',
    input: z.strictObject({ seat: id }),
    outsideUndo: true,
    may: onlyGm,
    run(table, input) {
      const seat = seatNamed(table, input.seat);
      table.put(SEAT, { ...seat, generation: seat.generation + 1 });
    },
  }),

  'seat.remove': action({
    summary: 'Removes a seat from the table. Its posts stay, and its characters pass to the GM.',
    input: z.strictObject({ seat: id }),
    outsideUndo: true,
    may: onlyGm,
    run(table, input) {
      const seat = seatNamed(table, input.seat);
      table.put(SEAT, { ...seat, removed: true, discordId: null, generation: seat.generation + 1 });
      check(whyNoGm(table));
      for (const character of characters(table, (one) => one.seat === seat.id))
        table.put(CHARACTER, { ...character, seat: null });
      for (const prompt of table.base.list(PROMPT)) if (prompt.seat === seat.id) dismiss(table, prompt);
      table.tell({ text: `${seat.name} leaves the table.`, tone: 'aside' });
    },
  }),
};

export function seatNamed(table: Table, seat: string | undefined): Seat {
  return takenSeat(table, seat ?? table.actor.seat ?? '') ?? notYours();
}

function whyNoGm(table: Table) {
  if (takenSeats(table).some((seat) => seat.gm)) return undefined;
  return { code: 'last-gm', detail: 'A table needs a GM. Make another seat a GM first.' };
}
