/** All that players learn of how an NPC is doing. */
export type Band = 'unhurt' | 'hurt' | 'badly hurt' | 'down';

export function bandOf(left: number, most: number): Band {
  if (left <= 0) return 'down';
  if (left >= most) return 'unhurt';
  return left * 2 > most ? 'hurt' : 'badly hurt';
}
