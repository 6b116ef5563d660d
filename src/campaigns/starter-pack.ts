import { readFile } from 'node:fs/promises';

/** The text of the pack that every new campaign of a game begins with. */
export function starterPack(game: string): Promise<string> {
  return readFile(new URL(`../../content/${game}/starter.yaml`, import.meta.url), 'utf8');
}
