import { distance } from 'fastest-levenshtein';

/** The form in which names are compared: any letter case (ß is SS), spacing, apostrophe and Unicode normal form. */
export function fold(name: string): string {
  return name
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .trim()
    .replace(/\s+/g, ' ');
}

export function sameName(one: string, other: string): boolean {
  return one === other || fold(one) === fold(other);
}

export function findNamed<Named extends { readonly name: string }>(all: readonly Named[], name: string) {
  const wanted = fold(name);
  return all.find((named) => fold(named.name) === wanted);
}

/** The known word that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, known: Iterable<string>): string | undefined {
  const wanted = fold(typed);
  let best: string | undefined;
  let fewestEdits = Math.max(2, wanted.length / 3) + 1;
  for (const word of known) {
    const edits = distance(wanted, fold(word));
    if (edits < fewestEdits) [best, fewestEdits] = [word, edits];
  }
  return best;
}

/** A sentence to append to a refusal, with its leading space, or nothing. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  const word = nearest(typed, known);
  return word === undefined ? '' : ` Did you mean “${word}”?`;
}
