import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod/v4';
import { characters } from '../../table/characters/character.ts';
import { exportCharacter } from '../../table/characters/character-file.ts';
import { seeContent } from '../../table/content/content-view.ts';
import type { Game } from '../../table/game.ts';
import { LIMITS } from '../../table/limits.ts';
import type { Records } from '../../table/records/records.ts';
import { MAIN_SCENE, SCENE } from '../../table/scenes/scene.ts';
import { SEAT, type Seat, takenSeats } from '../../table/seats/seat.ts';
import { seeTable } from '../../table/view/see-table.ts';
import { identifier } from './entry-shape.ts';
import { refuseDamaged } from './read-export.ts';

/** Who may do what rests on these. */
const seats: z.ZodType<Seat[]> = z
  .array(
    z.object({
      id: identifier,
      name: z.string(),
      gm: z.boolean(),
      away: z.boolean(),
      removed: z.boolean(),
      generation: z
        .int()
        .min(0)
        .max(2 ** 30),
      discordId: z.string().nullable(),
    }),
  )
  .max(LIMITS.seats);

async function showEverything(records: Records, game: Game): Promise<void> {
  seeContent(records, game, { gm: true });
  for (const character of characters(records, () => true)) exportCharacter(records, game, character);
  for (const seat of takenSeats(records)) {
    seeTable(records, game, seat);
    await nextTurn();
  }
}

/** Records have no schemas, so they are tried out: every seat must be able to see them. Gives the first GM's seat. */
export async function tryRecords(records: Records, game: Game): Promise<Seat> {
  if (!seats.safeParse(records.list(SEAT)).success) refuseDamaged('a seat in it cannot be read');
  if (!records.get(SCENE, MAIN_SCENE)) refuseDamaged('it has no main scene');
  await showEverything(records, game).catch(() => refuseDamaged('its records do not make a table that can be shown'));
  return takenSeats(records).find(({ gm }) => gm) ?? refuseDamaged('it has no GM');
}
