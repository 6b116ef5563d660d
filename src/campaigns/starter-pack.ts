import { readFile } from 'node:fs/promises';
import { GAMES, gameById } from '../games/index.ts';
import { gameNamedIn } from '../table/content/document.ts';
import { readPack } from '../table/content/pack.ts';

/** The text of the pack that every new campaign of a game begins with. */
export function starterPack(game: string): Promise<string> {
  return readFile(new URL(`../../content/${game}/starter.yaml`, import.meta.url), 'utf8');
}

/** The game that a pack or a fight file is for, with the starter pack whose entries it may name. */
export async function starterFor(text: string) {
  const ids = GAMES.map(({ id }) => id);
  const game = gameById(gameNamedIn(text, ids));
  return { game, starter: readPack(await starterPack(game.id), game) };
}
