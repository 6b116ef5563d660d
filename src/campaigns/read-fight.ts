import type { Matchup } from '../odds/forecast.ts';
import { readDocument } from '../table/content/document.ts';
import { starterFor } from './starter-pack.ts';

/** Reads a fight file, whose fighters may name what is in their game's starter pack. */
export async function readFight(text: string): Promise<Matchup> {
  const { game, starter } = await starterFor(text, 'fight');
  return readDocument(text, game.fightFile(starter.entries));
}
