import { refuse } from '../../common/refusal.ts';

export const MB = 1024 * 1024;

/** Parsed JSON takes memory by its values as well as its length: `{}` is two characters, and fifty bytes. */
export interface Size {
  readonly length: number;
  readonly values: number;
}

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

/** Measures JSON without parsing it. */
export function sizeOf(json: string): Size & { readonly depth: number } {
  let [values, open, depth, inString] = [0, 0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const mark = json[at];
    if (mark === '\\') at++;
    else if (mark === '"') inString = !inString;
    else if (inString) continue;
    else if (mark === ',') values++;
    else if (mark === ']' || mark === '}') open--;
    else if (mark === '[' || mark === '{') [values, depth] = [values + 1, Math.max(depth, ++open)];
  }
  return { length: json.length, values, depth };
}
