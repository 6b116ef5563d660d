/** "Pip, Mira and Vera" */
export function listed(words: readonly string[], conjunction = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** "1 round", "1,200 rounds" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** "+2", "−1" */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** "2", "−1" */
export function numeral(value: number): string {
  return value < 0 ? `−${-value}` : `${value}`;
}

/** "17.22", "−3.5" */
export function rounded(value: number, decimals: number): string {
  return numeral(Number(value.toFixed(decimals)));
}

/** "Wolf", or "Wolf 1", "Wolf 2" … */
export function numbered(name: string, count: number): string[] {
  return count === 1 ? [name] : Array.from({ length: count }, (_, index) => `${name} ${index + 1}`);
}
