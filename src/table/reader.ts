import { type Audience, admits, characterKey, type Reader, STRANGER, sceneKey, seatKey } from './audience.ts';
import { characters } from './characters/character.ts';
import type { Game } from './game.ts';
import type { Onlooker } from './posts/passage-view.ts';
import type { Records } from './records/records.ts';
import { SCENE } from './scenes/scene.ts';
import { type Seat, takenSeats } from './seats/seat.ts';

/** The table itself, when it acts on a deadline or seats a newcomer. */
export const THE_TABLE: Reader = { ...STRANGER, gm: true };

/** The keys that a seat holds now. Without a seat: what every seat may read. */
export function readerOf(records: Records, game: Game, seat?: Seat): Onlooker {
  if (seat?.gm) return { seat: seat.id, gm: true, keys: STRANGER.keys, readersOf: readersAmong(records, game) };
  const keys = new Set<string>();
  const reader = { seat: seat?.id ?? null, gm: false, keys };
  if (seat) {
    keys.add(seatKey(seat.id));
    for (const character of characters(records, (one) => one.seat === seat.id)) {
      keys.add(characterKey(character.id));
      for (const key of game.keys?.(records, character) ?? []) keys.add(key);
    }
  }
  for (const scene of records.list(SCENE)) {
    if (admits(scene.audience, reader)) keys.add(sceneKey(scene.id));
  }
  return reader;
}

function readersAmong(records: Records, game: Game) {
  let players: { id: string; reader: Reader }[] | undefined;
  return (audiences: readonly Audience[]) => {
    players ??= takenSeats(records)
      .filter((seat) => !seat.gm)
      .map((seat) => ({ id: seat.id, reader: readerOf(records, game, seat) }));
    return players.filter(({ reader }) => audiences.every((audience) => admits(audience, reader))).map(({ id }) => id);
  };
}
