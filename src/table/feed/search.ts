import { fold } from '../../common/names.ts';
import { STRANGER } from '../audience.ts';
import { allPassages } from '../posts/passage.ts';
import { type PassageView, plainText } from '../posts/passage-view.ts';
import { THE_TABLE } from '../reader.ts';
import type { Entry } from './entry.ts';
import { type EntryView, seeEntry } from './entry-view.ts';
import { seePhrase } from './phrase.ts';

function searchable(text: string): string {
  return fold(
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replace(/\p{Cc}/gu, ' '),
  );
}

/** Filler is left out: which of its syllables the store let through would tell what the real words hold. */
function wordsIn(passages: readonly PassageView[]): string[] {
  return [...allPassages(passages)].flatMap((one) =>
    one.kind === 'text' || one.kind === 'roll' ? plainText([one]) : [],
  );
}

function wordsOf({ author, post, card }: EntryView): string[] {
  const facts = card?.facts.flatMap(({ text, working = '' }) => [text, working]) ?? [];
  return [author?.name ?? '', post?.speaker?.name ?? '', ...wordsIn(post?.passages ?? []), ...facts];
}

/** Every word that any reader might see of an entry. The store narrows a search with them; `matches` decides. */
export function indexedWords(entry: Entry): string {
  const whole = seeEntry(entry, THE_TABLE);
  const phrases = [entry.post?.speaker?.name ?? '', ...(entry.card?.facts.map(({ text }) => text) ?? [])];
  const publicForms = phrases.map((phrase) => seePhrase(phrase, STRANGER));
  return searchable([...new Set([...(whole ? wordsOf(whole) : []), ...publicForms])].join(' '));
}

/** Words and marks count apart, so that a search cannot feel the seam where a secret was taken out. */
export function searchTerms(search: string): string[] {
  return [...new Set(searchable(search).match(/[\p{L}\p{N}]+|\S/gu))];
}

/** Looks only at what the reader sees. Case and accents do not count. */
export function matches(view: EntryView, terms: readonly string[]): boolean {
  if (terms.length === 0) return true;
  const words = searchable(wordsOf(view).join(' '));
  return terms.every((term) => words.includes(term));
}
