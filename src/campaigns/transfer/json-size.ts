/** Parsed JSON takes memory by its values as well as its length: `{}` is two characters, and fifty bytes. */
export interface Size {
  readonly length: number;
  readonly values: number;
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
