import type { GamePage } from './game-page.ts';

interface ListedGame {
  readonly id: string;
  readonly name: string;
  /** One sentence for a GM who is choosing. */
  readonly pitch: string;
  load(): Promise<{ readonly page: GamePage }>;
}

export const GAMES: readonly ListedGame[] = [
  // Here Be Dragons
  // Story d20
];

export function gameNamed(id: string | undefined): ListedGame | undefined {
  return GAMES.find((game) => game.id === id);
}
