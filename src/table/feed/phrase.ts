import { type Audience, admits, GM_ONLY, type Reader } from '../audience.ts';

interface Guarded {
  readonly audience: Audience;
  readonly text: Phrase;
  readonly otherwise: string;
}

/** Words whose private and public forms are made together. */
export type Phrase = string | Guarded | readonly Phrase[];

/** say`${nameOf(foe)} attacks${gmOnly(' with a poisoned knife')}` */
export function say(words: TemplateStringsArray, ...parts: readonly (Phrase | number)[]): Phrase {
  const pieces = words.flatMap((word, index) => {
    const part = parts[index] ?? '';
    return [word, typeof part === 'number' ? String(part) : part];
  });
  return pieces.every((piece) => typeof piece === 'string') ? pieces.join('') : pieces.filter((piece) => piece !== '');
}

export function only(audience: Audience, text: Phrase, otherwise = ''): Phrase {
  return audience ? { audience, text, otherwise } : text;
}

export function gmOnly(text: Phrase, otherwise = ''): Phrase {
  return only(GM_ONLY, text, otherwise);
}

/** "Pip, Mira and Vera" */
export function listedPhrases(phrases: readonly Phrase[]): Phrase {
  return phrases.map((phrase, index) => {
    if (index === 0) return phrase;
    return [index === phrases.length - 1 ? ' and ' : ', ', phrase];
  });
}

export function seePhrase(phrase: Phrase, reader: Reader): string {
  if (typeof phrase === 'string') return phrase;
  if ('audience' in phrase) return admits(phrase.audience, reader) ? seePhrase(phrase.text, reader) : phrase.otherwise;
  return phrase.map((part) => seePhrase(part, reader)).join('');
}
