import { dequal } from 'dequal/lite';
import { admits, type Reader, sceneKey } from '../audience.ts';
import { allPassages } from '../posts/passage.ts';
import { type Onlooker, type PassageView, seePassages } from '../posts/passage-view.ts';
import type { Author, Card, Entry, Post, Voice } from './entry.ts';
import { type FactView, seeFacts } from './fact.ts';
import { seePhrase } from './phrase.ts';

export interface EntryView {
  readonly id: string;
  readonly scene: string;
  readonly at: number;
  readonly author: Author | null;
  readonly post?: PostView;
  readonly card?: CardView;
}

export interface PostView {
  readonly passages: readonly PassageView[];
  readonly voice: Voice;
  /** `id` is missing while the reader may not know who spoke. */
  readonly speaker?: { readonly id?: string; readonly name: string };
  /** Missing too when the reader may not see the quoted entry. */
  readonly quote?: EntryView;
  readonly edited: boolean;
  /** All that is left of a retracted post is its rolls. */
  readonly retracted: boolean;
  /** Only for the author, who alone may edit it. */
  readonly source?: string;
}

export interface CardView {
  readonly type: string;
  readonly facts: readonly FactView[];
  /** Not everyone in its scene sees it. */
  readonly secret: boolean;
  readonly undone: boolean;
  readonly amended: boolean;
  readonly entered: boolean;
  readonly mayUndo: boolean;
  /** For the GM, on a roll that can be amended: the inputs that it was made with. */
  readonly input?: Readonly<Record<string, unknown>>;
}

/** An entry as one reader sees it, or nothing. The page, push, search, transcripts and notices all come through here. */
export function seeEntry(entry: Entry, reader: Onlooker, quoted?: Entry): EntryView | undefined {
  if (!admits([sceneKey(entry.scene)], reader)) return undefined;
  const isAuthor = reader.seat === entry.author?.seat;
  const post = entry.post && seePost(entry.post, reader, { scene: entry.scene, isAuthor, quoted });
  const card = entry.card && seeCard(entry.card, reader, isAuthor);
  if (!post && !card) return undefined;
  const { id, scene, at, author } = entry;
  return { id, scene, at, author, ...(post && { post }), ...(card && { card }) };
}

function seePost(
  post: Post,
  reader: Onlooker,
  { scene, isAuthor, quoted }: { scene: string; isAuthor: boolean; quoted: Entry | undefined },
): PostView | undefined {
  const passages = seePassages(post.passages, reader, [[sceneKey(scene)]]);
  if (passages.length === 0) return undefined;
  const { speaker, voice, retracted = false } = post;
  const all = [...allPassages(passages)];
  const quote = quoted && !retracted && seeEntry(quoted, reader);
  return {
    passages: retracted ? all.filter((passage) => passage.kind === 'roll') : passages,
    voice,
    ...(speaker && {
      speaker: { ...(admits(speaker.audience, reader) && { id: speaker.id }), name: seePhrase(speaker.name, reader) },
    }),
    ...(quote && { quote }),
    edited: post.edited === true || all.some((passage) => passage.kind === 'sealed' && passage.edited),
    retracted,
    ...(isAuthor && !retracted && { source: post.source }),
  };
}

function seeCard(card: Card, reader: Reader, isAuthor: boolean): CardView | undefined {
  const facts = admits(card.audience, reader) ? seeFacts(card.facts, reader) : [];
  if (facts.length === 0) return undefined;
  const { type, undo, undone = false, original, input } = card;
  return {
    type,
    facts,
    secret: card.audience !== null,
    undone,
    amended: original !== undefined && !dequal(seeFacts(original, reader), facts),
    entered: card.entered === true && facts.some((fact) => fact.dice),
    mayUndo: !undone && undo !== undefined && (reader.gm || (undo === 'author' && isAuthor)),
    ...(reader.gm && !undone && input && { input }),
  };
}
