import type { GamePage } from './game-page.ts';

interface ListedGame {
  readonly id: string;
  readonly name: string;
  /** One sentence for a GM who is choosing. */
  readonly pitch: string;
  load(): Promise<GamePage>;
}

export const GAMES: readonly ListedGame[] = [
  {
    id: 'here-be-dragons',
    name: 'Here Be Dragons',
    pitch: 'Action and mystery with two exploding ten-sided dice, and Abilities that grow by being used.',
    load: async () => (await import('./here-be-dragons/index.ts')).page,
  },
  {
    id: 'story-d20',
    name: 'Story d20',
    pitch: 'Story-first fantasy on one d20, with fragile gear and languages that really are unreadable.',
    load: async () => (await import('./story-d20/index.ts')).page,
  },
];

export function gameNamed(id: string | undefined): ListedGame | undefined {
  return GAMES.find((game) => game.id === id);
}
