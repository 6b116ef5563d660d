import { didYouMean } from '../common/names.ts';
import { refuse } from '../common/refusal.ts';
import type { Game } from '../table/game.ts';
import { hereBeDragons } from './here-be-dragons/index.ts';
import { storyD20 } from './story-d20/index.ts';

export const GAMES: readonly Game[] = [hereBeDragons, storyD20];

export function gameById(id: string): Game {
  const ids = GAMES.map((game) => game.id);
  return GAMES[ids.indexOf(id)] ?? refuse('unknown-game', `There is no game “${id}”.${didYouMean(id, ids)}`, 'game');
}
