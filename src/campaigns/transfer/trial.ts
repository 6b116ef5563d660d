import { setImmediate as nextTurn } from 'node:timers/promises';
import { allActions } from '../../table/actions/all-actions.ts';
import { characters } from '../../table/characters/character.ts';
import { exportCharacter } from '../../table/characters/character-file.ts';
import { seeContent } from '../../table/content/content-view.ts';
import type { Game } from '../../table/game.ts';
import type { Records } from '../../table/records/records.ts';
import { MAIN_SCENE, SCENE } from '../../table/scenes/scene.ts';
import { type Seat, takenSeats } from '../../table/seats/seat.ts';
import { seeTable } from '../../table/view/see-table.ts';
import { refuseDamaged } from './read-export.ts';
import { misshapenKind } from './record-shapes.ts';

async function showEverything(records: Records, game: Game): Promise<void> {
  seeContent(records, game, { gm: true });
  for (const character of characters(records, () => true)) exportCharacter(records, game, character);
  for (const seat of takenSeats(records)) {
    seeTable(records, game, seat);
    await nextTurn();
  }
}

/** A game's records have no schemas, so every seat must be able to see them. Gives the first GM's seat. */
export async function tryRecords(records: Records, game: Game): Promise<Seat> {
  const misshapen = misshapenKind(records, Object.keys(allActions(game, '')));
  if (misshapen) refuseDamaged(`a ${misshapen} in it cannot be read`);
  if (!records.get(SCENE, MAIN_SCENE)) refuseDamaged('it has no main scene');
  await showEverything(records, game).catch(() => refuseDamaged('its records do not make a table that can be shown'));
  return takenSeats(records).find(({ gm }) => gm) ?? refuseDamaged('it has no GM');
}
