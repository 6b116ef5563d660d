import type { CardView, EntryView, PostView } from '../feed/entry-view.ts';
import type { FactView } from '../feed/fact.ts';
import { type Prose, proseOf, span } from './prose.ts';

const paragraph = (...children: Prose[]): Prose => ({ kind: 'paragraph', children });
const remark = (text: string) => span('italic', '', [`(${text})`]);

/** A whole entry, so that each format has only prose to write. */
export function entryProse({ author, post, card }: EntryView): Prose[] {
  return [...(post ? postProse(post, author?.name ?? '') : []), ...(card ? [cardProse(card)] : [])];
}

function postProse({ passages, voice, speaker, quote, edited, retracted }: PostView, author: string): Prose[] {
  const name = speaker?.name ?? author;
  const lead = [span('bold', '', [voice === 'emote' ? name : `${name}:`]), ' '];
  const marks = [voice === 'ooc' && 'out of character', retracted ? 'retracted' : edited && 'edited'];
  const opening = [...lead, ...marks.flatMap((mark) => (mark ? [remark(mark), ' '] : []))];
  const [first, ...rest] = proseOf(passages);
  const body =
    typeof first === 'object' && first.kind === 'paragraph'
      ? [paragraph(...opening, ...first.children), ...rest]
      : [paragraph(...opening), ...(first ? [first] : []), ...rest];
  return quote ? [span('quote', '', entryProse(quote)), ...body] : body;
}

function factProse({ text, total, working }: FactView, index: number, facts: readonly FactView[]): Prose[] {
  const sum = working ?? total;
  const headsRoll = index === 0 && facts.some((fact) => fact.total !== undefined);
  const words = headsRoll ? span('bold', '', [text]) : text;
  return [...(index > 0 ? [{ kind: 'break' } as const] : []), words, ...(sum === undefined ? [] : [` — ${sum}`])];
}

function cardProse({ facts, undone, amended, entered }: CardView): Prose {
  const told = facts.flatMap(factProse);
  const marks = [undone && 'undone', amended && 'amended', entered && 'real dice'].filter(Boolean);
  const remarks = marks.length > 0 ? [' ', remark(marks.join(', '))] : [];
  return span('card', '', [paragraph(...(undone ? [span('strike', '', told)] : told), ...remarks)]);
}
