import { type Die, dropped, worth } from './dice.ts';
import { ranksKept, type Selection } from './expression.ts';

/** Marks the dice that a keep or a drop puts out of play. Among equals, the later ones go. */
export function select(dice: Die[], selection: Selection): void {
  const values: number[] = [];
  for (const die of dice) if (!die.dropped) values.push(worth(die));
  const { from, to } = ranksKept(selection, values.length);
  let surplus = values.length - (to - from);
  if (surplus === 0) return;

  const sign = from > 0 ? 1 : -1;
  const bestToGo = sign * valueAtRank(values, from > 0 ? from - 1 : to);
  for (const value of values) if (sign * value < bestToGo) surplus--;
  for (let index = dice.length - 1; index >= 0; index--) {
    const die = dice[index];
    if (!die || die.dropped) continue;
    const merit = sign * worth(die);
    if (merit < bestToGo || (merit === bestToGo && surplus-- > 0)) dice[index] = dropped(die);
  }
}

/** What would stand at `rank` if the values were sorted, by Hoare's selection. It reorders them. */
function valueAtRank(values: number[], rank: number): number {
  let low = 0;
  let high = values.length - 1;
  while (low < high) {
    const pivot = values[rank] ?? 0;
    let left = low;
    let right = high;
    while (left <= right) {
      while ((values[left] ?? pivot) < pivot) left++;
      while ((values[right] ?? pivot) > pivot) right--;
      if (left > right) break;
      const held = values[left] ?? 0;
      values[left++] = values[right] ?? 0;
      values[right--] = held;
    }
    if (right < rank) low = left;
    if (rank < left) high = right;
  }
  return values[rank] ?? 0;
}
