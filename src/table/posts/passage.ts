import type { Audience } from '../audience.ts';
import type { ShownRoll } from '../feed/fact.ts';

export type Style = 'bold' | 'italic' | 'underline' | 'strike' | 'quote' | 'spoiler' | 'ooc';

export interface TextPassage {
  readonly kind: 'text';
  /** Markdown, which may begin in one passage and end in another. */
  readonly text: string;
}

export interface RollPassage extends ShownRoll {
  readonly kind: 'roll';
  readonly notation: string;
}

export interface Styled<Inner> {
  readonly kind: 'styled';
  readonly style: Style;
  /** Who is quoted, or a spoiler's title. */
  readonly label: string;
  readonly passages: readonly Inner[];
}

/** What a tag such as `[private=Pip]` does to the passages inside it. */
export interface Seal {
  /** What its readers are told it is: names, or a language. */
  readonly label: string;
  readonly audience: Audience;
  /** What others get instead. Without it they get no trace; with it, a reader may share the passage. */
  readonly filler?: string;
}

export interface SealedPassage extends Seal {
  readonly kind: 'sealed';
  readonly id: string;
  readonly tag: string;
  /** What followed the `=`, folded, so that an edit can be matched to it. */
  readonly argument: string;
  readonly passages: readonly Passage[];
  readonly edited?: boolean;
  readonly revealed?: boolean;
}

/** A post or a handout is parsed once, into these. */
export type Passage = TextPassage | RollPassage | Styled<Passage> | SealedPassage;

/** Every passage of a tree, parents first. */
export function* allPassages<Node extends { readonly kind: string; readonly passages?: readonly Node[] }>(
  passages: readonly Node[],
): Generator<Node> {
  for (const passage of passages) {
    yield passage;
    if (passage.passages) yield* allPassages(passage.passages);
  }
}

/** Rebuilds a tree, children first. */
export function mapPassages(passages: readonly Passage[], change: (passage: Passage) => Passage): Passage[] {
  return passages.map((passage) =>
    change('passages' in passage ? { ...passage, passages: mapPassages(passage.passages, change) } : passage),
  );
}
