import { GAMES, gameById } from '../games/index.ts';
import { gameNamedIn } from '../table/content/document.ts';
import { readPack } from '../table/content/pack.ts';
import { starterPack } from './starter-pack.ts';

/** Reads a pack as a new campaign of its game would, so it may name the starter pack's entries. */
export async function checkPack(text: string) {
  const ids = GAMES.map(({ id }) => id);
  const game = gameById(gameNamedIn(text, ids));
  const starter = readPack(await starterPack(game.id), game);
  return { game, pack: readPack(text, game, (section) => starter.entries[section] ?? []) };
}
