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
  {
    id: 'story-d20',
    name: 'Story d20',
    pitch: 'Story-first fantasy on one d20, with fragile gear and languages that really are unreadable.',
    load: () => import('./story-d20/index.ts'),
  },
];

export function gameNamed(id: string | undefined): ListedGame | undefined {
  return GAMES.find((game) => game.id === id);
}
