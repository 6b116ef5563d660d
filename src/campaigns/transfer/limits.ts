import { refuse } from '../../common/refusal.ts';
import type { Size } from './json-size.ts';

export const MB = 1024 * 1024;

export const LARGEST_FILE = 4096 * MB;
/** Room for the largest picture, and for the longest post with the most dice. */
export const LARGEST_LINE: Size = { length: 16 * MB, values: 250_000 };
/** Records and marks, which wait in memory for the end of the file. */
export const MOST_HELD: Size = { length: 64 * MB, values: 1_500_000 };

/** Several times that of the most deeply nested post, and far from overflowing the stack. */
export const DEEPEST = 200;

export const exceeds = (size: Size, limit: Size) => size.length > limit.length || size.values > limit.values;

export function refuseTooLarge(what: string): never {
  refuse('export-too-large', `This export is too large to import: ${what}. Nothing was imported.`);
}
