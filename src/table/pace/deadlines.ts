import { z } from 'zod/v4';
import { action, onlyGm } from '../actions/action.ts';
import { id } from '../actions/inputs.ts';
import type { Table } from '../actions/table.ts';
import { say } from '../feed/phrase.ts';
import type { Game } from '../game.ts';
import { PROMPT } from '../prompts/prompt.ts';
import type { Records } from '../records/records.ts';
import { settingsOf } from '../settings.ts';
import { CLOCK, type Clock } from './clock.ts';
import { allWaits, type Wait } from './waits.ts';

const HOUR = 3_600_000;
/** The reminder comes when this much of the span has gone. */
const REMINDER_SHARE = 0.75;

/** Starts a clock for each new wait on a player, and stops those whose wait is over. */
export function windClocks(table: Table, game: Game): void {
  const { deadlineHours, deadlinesPaused } = settingsOf(table);
  const span = deadlinesPaused || deadlineHours === null ? undefined : deadlineHours * HOUR;
  const { now } = table.occasion;
  const running = new Set<string>();
  for (const { id, seat, cause } of allWaits(table.current, game)) {
    if (!seat || seat.gm || (seat.away ? 'prompt' in cause : span === undefined)) continue;
    running.add(id);
    // The turn of a seat that is away passes at once, by the same road as a missed deadline.
    if (seat.away) table.put(CLOCK, { id, remindAt: null, dueAt: now });
    else if (span !== undefined && !table.current.get(CLOCK, id)) {
      table.put(CLOCK, { id, remindAt: Math.round(now + span * REMINDER_SHARE), dueAt: Math.round(now + span) });
    }
  }
  for (const { id } of table.list(CLOCK)) if (!running.has(id)) table.remove(CLOCK, id);
}

const ringsAt = (clock: Clock) => clock.remindAt ?? clock.dueAt;

/** The clock that rings first, and when. */
export function nextAlarm(records: Records): { clock: string; at: number } | undefined {
  const [first] = records.list(CLOCK).toSorted((one, other) => ringsAt(one) - ringsAt(other));
  return first && { clock: first.id, at: ringsAt(first) };
}

/** Not for seats to send: the table does this by itself when a clock rings. */
export function ringClock(game: Game) {
  return action({
    summary: 'Reminds a player, or moves on without them.',
    input: z.strictObject({ clock: id }),
    outsideUndo: true,
    may: onlyGm,
    run(table, input) {
      const clock = table.get(CLOCK, input.clock);
      const wait = allWaits(table.base, game).find(({ id }) => id === input.clock);
      table.remove(CLOCK, input.clock);
      if (!clock || !wait) return;
      table.moveTo(wait.scene);
      table.audience = wait.audience;
      if (clock.remindAt === null) return lapse(table, game, wait);
      // If the server was down when the reminder was due, the player still gets the time that follows it.
      const dueAt = Math.max(clock.dueAt, table.occasion.now + clock.dueAt - clock.remindAt - 60_000);
      table.put(CLOCK, { id: clock.id, remindAt: null, dueAt });
      table.tell({
        text: say`A reminder for ${wait.seat?.name ?? ''}, as time is running out. ${wait.text}`,
        tone: 'aside',
      });
    },
  });
}

function lapse(table: Table, game: Game, { seat, text, cause }: Wait): void {
  const why = seat?.away ? `${seat.name} is away` : 'The deadline has passed';
  table.tell({ text: say`${why}, so play moves on without this: ${text}`, tone: 'aside' });
  if ('turn' in cause) game.passTurn(table, cause.turn);
  else if (cause.prompt.kind === 'post') table.remove(PROMPT, cause.prompt.id);
  else table.put(PROMPT, { ...cause.prompt, lapsed: true });
}
