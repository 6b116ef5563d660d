import { fold } from '../../common/names.ts';
import type { Reader } from '../audience.ts';
import { plainText } from '../posts/passage-view.ts';
import type { Entry } from './entry.ts';
import { type EntryView, seeEntry } from './entry-view.ts';

const SEES_ALL: Reader = { seat: null, gm: true, keys: new Set() };

function searchable(text: string): string {
  return fold(
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replace(/\p{Cc}/gu, ' '),
  );
}

function wordsOf({ author, post, card }: EntryView): string {
  const facts = card?.facts.map((fact) => `${fact.text} ${fact.working ?? ''}`) ?? [];
  return searchable([author?.name, post?.speaker?.name, plainText(post?.passages ?? []), ...facts].join(' '));
}

/** All of an entry's words, secrets included. The store narrows a search with them; `matches` decides. */
export function indexedWords(entry: Entry): string {
  const view = seeEntry(entry, SEES_ALL);
  return view ? wordsOf(view) : '';
}

/** The words of a search. Case and accents do not count. */
export function searchTerms(search: string): string[] {
  return [...new Set(searchable(search).split(' ').filter(Boolean))];
}

/** Looks only at what the reader sees. */
export function matches(view: EntryView, terms: readonly string[]): boolean {
  if (terms.length === 0) return true;
  const words = wordsOf(view);
  return terms.every((term) => words.includes(term));
}
