import { readPack } from '../table/content/pack.ts';
import { starterFor } from './starter-pack.ts';

/** Reads a pack as a new campaign of its game would, so it may name the starter pack's entries. */
export async function checkPack(text: string) {
  const { game, starter } = await starterFor(text, 'pack');
  return { game, pack: readPack(text, game, (section) => starter.entries[section] ?? []) };
}
