import type { Audience } from '../audience.ts';
import type { Passage } from '../posts/passage.ts';
import type { Fact } from './fact.ts';
import type { Phrase } from './phrase.ts';

/** What one action left in the feed: a post, a card or both. It keeps all that a reader needs, so showing it runs no rule. */
export interface Entry {
  /** The action's id. */
  readonly id: string;
  readonly scene: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  /** Nobody, when the table itself acted. */
  readonly author: Author | null;
  readonly post?: Post;
  readonly card?: Card;
  /** By seat, the version that last changed what the seat sees of it. A change to a secret is pushed to nobody else. */
  readonly revisedFor?: Readonly<Record<string, number>>;
}

export interface Author {
  readonly seat: string;
  readonly name: string;
  readonly gm: boolean;
}

/** `emote` reads on from the speaker's name; `ooc` is out of character. */
export type Voice = 'story' | 'emote' | 'ooc';

export interface Post {
  /** The text as typed, for its author to edit. */
  readonly source: string;
  readonly passages: readonly Passage[];
  readonly voice: Voice;
  readonly speaker?: { readonly id: string; readonly name: Phrase; readonly audience: Audience };
  /** The id of a quoted entry. */
  readonly quote?: string;
  /** Whether the open text was edited. Each sealed passage keeps its own mark, so that an edit gives no secret away. */
  readonly edited?: boolean;
  readonly retracted?: boolean;
}

export interface Card {
  /** The type of the action. */
  readonly type: string;
  readonly audience: Audience;
  readonly facts: readonly Fact[];
  /** Who may undo it, if anyone. */
  readonly undo?: 'gm' | 'author';
  readonly undone?: boolean;
  /** Some faces came from real dice. */
  readonly entered?: boolean;
  /** The action's inputs, if the GM can amend it. */
  readonly input?: Readonly<Record<string, unknown>>;
  /** The facts before the first amendment. A reader learns of one only if it changed what they see. */
  readonly original?: readonly Fact[];
}
