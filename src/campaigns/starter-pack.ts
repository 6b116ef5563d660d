import { readFile } from 'node:fs/promises';
import { GAMES, gameById } from '../games/index.ts';
import { gameNamedIn } from '../table/content/document.ts';
import { readPack } from '../table/content/pack.ts';

/** The text of the pack that every new campaign of a game begins with. */
export function starterPack(game: string): Promise<string> {
  return readFile(new URL(`../../content/${game}/starter.yaml`, import.meta.url), 'utf8');
}

/** Each sort of file has one key that the other lacks. */
const SORTS = {
  pack: { has: 'name', lacks: 'sides', mixUp: 'This is a fight file, not a pack. Give it to `dracones forecast`.' },
  fight: { has: 'sides', lacks: 'name', mixUp: 'This has no “sides”. If it is a pack, give it to `dracones check`.' },
};

/** The game that a pack or a fight file is for, with the starter pack whose entries it may name. */
export async function starterFor(text: string, sort: keyof typeof SORTS) {
  const { has, lacks, mixUp } = SORTS[sort];
  const otherSort = (file: unknown) =>
    lacks in Object(file) && !(has in Object(file)) ? [{ path: [lacks], message: mixUp }] : [];
  const ids = GAMES.map(({ id }) => id);
  const game = gameById(gameNamedIn(text, ids, otherSort));
  return { game, starter: readPack(await starterPack(game.id), game) };
}
