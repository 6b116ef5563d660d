import { z } from 'zod/v4';
import { counted } from '../common/words.ts';
import { action, onlyGm } from './actions/action.ts';
import { name, wholeNumber } from './actions/inputs.ts';
import type { Table } from './actions/table.ts';
import { validate } from './actions/validate.ts';
import type { Game } from './game.ts';
import { CLOCK } from './pace/clock.ts';
import { numbersOf, SETTINGS, type Settings, settingsOf } from './settings.ts';

const HOURS_IN_90_DAYS = 2160;

export function settingsActions(game: Game) {
  return {
    'settings.change': action({
      summary:
        'Changes some of the campaign’s settings, or of the game’s starting `numbers`. Sheets in play stay as they are.',
      input: z
        .strictObject({
          name,
          pace: z.enum(['live', 'post']),
          partyActsTogether: z.boolean(),
          playerDice: z.boolean(),
          charactersPerPlayer: wholeNumber(1, 50),
          deadlineHours: z.number().positive().max(HOURS_IN_90_DAYS).nullable(),
          deadlinesPaused: z.boolean(),
          numbers: z.record(z.string(), z.unknown()),
        })
        .partial(),
      outsideUndo: true,
      may: onlyGm,
      run(table, { numbers, ...changes }) {
        if (numbers) {
          const values = validate(game.numbers.strict(), { ...numbersOf(table, {}), ...numbers });
          table.put(SETTINGS, { id: 'game', values });
        }
        const before = settingsOf(table);
        const after = { ...before, ...changes };
        table.put(SETTINGS, { id: 'table', values: after });
        announce(table, before, after);
      },
    }),
  };
}

function announce(table: Table, before: Settings, { pace, deadlineHours }: Settings): void {
  if (pace !== before.pace)
    table.tell({ text: `The game is now played ${pace === 'post' ? 'by post' : 'live'}.`, tone: 'aside' });
  if (deadlineHours === before.deadlineHours) return;
  // Everyone who is awaited gets the whole of the new span.
  for (const clock of table.list(CLOCK)) table.remove(CLOCK, clock.id);
  const text = deadlineHours
    ? `Players now have ${counted(deadlineHours, 'hour')} to move.`
    : 'There is no deadline any more.';
  table.tell({ text, tone: 'aside' });
}
