import { type Audience, admits, type Reader } from '../audience.ts';
import type { Passage, RollPassage, SealedPassage, Styled, TextPassage } from './passage.ts';

export interface SealedView {
  readonly kind: 'sealed';
  readonly id: string;
  /** `private`, or one of the game's own tags. */
  readonly tag: string;
  readonly label: string;
  readonly passages: readonly PassageView[];
  readonly edited: boolean;
  /** Its audience has been widened since it was written. */
  readonly revealed: boolean;
  /** Whether this reader may pass it on with `passage.reveal`. */
  readonly mayReveal: boolean;
  /** For the GM: the players' seats that can read it. */
  readonly readers?: readonly string[];
}

/** Stands where words are that the reader cannot understand. */
export interface FillerView {
  readonly kind: 'filler';
  readonly text: string;
}

export type PassageView = TextPassage | RollPassage | Styled<PassageView> | SealedView | FillerView;

/** A reader, and for a GM a way to tell who else reads something. */
export interface Onlooker extends Reader {
  readonly readersOf?: (audiences: readonly Audience[]) => readonly string[];
}

/** The passages as one reader sees them. What is withheld leaves nothing behind, not even spacing. */
export function seePassages(passages: readonly Passage[], reader: Onlooker, within: readonly Audience[] = []) {
  return trimmed(see(passages, reader, within));
}

function see(passages: readonly Passage[], reader: Onlooker, within: readonly Audience[]): PassageView[] {
  const seen: PassageView[] = [];
  for (const passage of passages) {
    const view = seeOne(passage, reader, within);
    const last = seen.at(-1);
    if (view?.kind === 'text' && last?.kind === 'text') seen[seen.length - 1] = joined(last.text, view.text);
    else if (view) seen.push(view);
  }
  return seen;
}

function seeOne(passage: Passage, reader: Onlooker, within: readonly Audience[]): PassageView | undefined {
  if (passage.kind === 'sealed') return seeSealed(passage, reader, within);
  if (passage.kind !== 'styled') return passage;
  const passages = see(passage.passages, reader, within);
  if (trimmed(passages).length === 0) return undefined;
  return { kind: 'styled', style: passage.style, label: passage.label, passages };
}

function seeSealed(sealed: SealedPassage, reader: Onlooker, within: readonly Audience[]): PassageView | undefined {
  const { id, tag, label, audience, filler } = sealed;
  if (!admits(audience, reader)) return filler ? { kind: 'filler', text: filler } : undefined;
  const audiences = [...within, audience];
  const passages = seePassages(sealed.passages, reader, audiences);
  if (passages.length === 0) return undefined;
  return {
    kind: 'sealed',
    id,
    tag,
    label,
    passages,
    edited: sealed.edited === true,
    revealed: sealed.revealed === true,
    mayReveal: audience !== null && (reader.gm || filler !== undefined),
    ...(reader.readersOf && { readers: reader.readersOf(audiences) }),
  };
}

/** Closes the seam where a passage was taken out, keeping the stronger of the two breaks. */
function joined(before: string, after: string): TextPassage {
  const [left, right] = [before.trimEnd(), after.trimStart()];
  const [gapBefore, gapAfter] = [before.slice(left.length), after.slice(0, after.length - right.length)];
  const strength = (gap: string) => (gap === '' ? 0 : gap.split('\n').length);
  return { kind: 'text', text: left + (strength(gapBefore) >= strength(gapAfter) ? gapBefore : gapAfter) + right };
}

function trimmed(passages: readonly PassageView[]): PassageView[] {
  return passages.flatMap<PassageView>((passage, index) => {
    if (passage.kind !== 'text') return [passage];
    const start = index === 0 ? passage.text.trimStart() : passage.text;
    const text = index === passages.length - 1 ? start.trimEnd() : start;
    return text === '' ? [] : [{ kind: 'text', text }];
  });
}

/** The words alone, for search, notices and screen readers. */
export function plainText(passages: readonly (PassageView | Passage)[]): string {
  return passages
    .map((passage) => {
      if (passage.kind === 'roll') return `${passage.notation} = ${passage.total}`;
      return 'text' in passage ? passage.text : plainText(passage.passages);
    })
    .join('');
}
