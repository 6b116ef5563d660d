import { fromMarkdown } from 'mdast-util-from-markdown';
import type { RollPassage, Style } from '../posts/passage.ts';
import { type FillerView, type PassageView, plainText } from '../posts/passage-view.ts';
import { stretchesOf } from './stretches.ts';

/** A post's Markdown and passages as one tree. Strings are always plain text. */
export type Prose = string | RollPassage | FillerView | Code | Break | Span | Block;

interface Code {
  readonly kind: 'code' | 'listing';
  readonly text: string;
}

interface Break {
  readonly kind: 'break' | 'rule';
}

export interface Span {
  readonly kind: 'span';
  readonly style: Style | 'sealed' | 'link' | 'card';
  /** A link's address, who is quoted, a spoiler's title, or who can read what is sealed. */
  readonly label: string;
  readonly children: readonly Prose[];
  /** Whether its children are blocks, so that it stands between paragraphs rather than in one. */
  readonly block: boolean;
}

interface Block {
  readonly kind: 'paragraph' | 'heading' | 'bullets' | 'numbers' | 'item';
  readonly children: readonly Prose[];
  /** The first number of `numbers`. */
  readonly start?: number;
}

type Root = ReturnType<typeof fromMarkdown>;

/** Stands for a passage while the Markdown around it is parsed. It is a noncharacter, so no text needs it. */
const MARK = '\uFDD0';
const MARKED = /\uFDD0(\d+)\uFDD0/;
const NO_HTML = { disable: { null: ['htmlFlow', 'htmlText', 'codeIndented', 'definition'] } };

export function proseOf(passages: readonly PassageView[]): Prose[] {
  const source = passages
    .map((passage, index) => (passage.kind === 'text' ? passage.text.replaceAll(MARK, '') : MARK + index + MARK))
    .join('');

  const unplaced = new Set(passages.filter(({ kind }) => kind !== 'text'));
  function place(passage: PassageView | undefined): Prose[] {
    return passage && unplaced.delete(passage) ? fromPassage(passage) : [];
  }
  const words = (text: string, as = lines): Prose[] =>
    text.split(MARKED).flatMap((piece, at) => (at % 2 ? place(passages[Number(piece)]) : as(piece)));

  function fromNode(node: Root | Root['children'][number]): Prose[] {
    const children = 'children' in node ? node.children.flatMap(fromNode) : [];
    switch (node.type) {
      case 'text':
        return words(node.value);
      case 'inlineCode':
        return words(node.value, (text) => (text ? [{ kind: 'code', text }] : []));
      case 'code':
        return paragraphs(words(node.value, (text) => (text ? [{ kind: 'listing', text }] : [])));
      case 'paragraph':
        return paragraphs(children);
      case 'heading':
        return [{ kind: 'heading', children }];
      case 'list':
        return [{ kind: node.ordered ? 'numbers' : 'bullets', start: node.start ?? 1, children }];
      case 'listItem':
        return [{ kind: 'item', children }];
      case 'strong':
        return [span('bold', '', children)];
      case 'emphasis':
        return [span('italic', '', children)];
      case 'blockquote':
        return [{ ...span('quote', '', children), block: true }];
      case 'link':
      case 'image': {
        const text = node.type === 'image' ? words(node.alt || node.url) : children;
        return /^https?:\/\/[^\uFDD0]+$/i.test(node.url) ? [span('link', safeAddress(node.url), text)] : text;
      }
      case 'break':
        return [{ kind: 'break' }];
      case 'thematicBreak':
        return [{ kind: 'rule' }];
      default:
        return children;
    }
  }

  const blocks = stretchesOf(source).flatMap(({ text, isMarkdown }) =>
    isMarkdown
      ? fromNode(fromMarkdown(text, { extensions: [NO_HTML] }))
      : text.split(/\n\s*\n/).flatMap((typed) => paragraphs(words(typed.trim()))),
  );
  // Markdown shows nothing of some places, such as a link's title. A roll must not get lost there.
  return [...blocks, ...paragraphs([...unplaced].flatMap(fromPassage))];
}

function fromPassage(passage: PassageView): Prose[] {
  if (passage.kind === 'roll' || passage.kind === 'filler') return [passage];
  if (passage.kind === 'text') return [];
  const blocks = proseOf(passage.passages);
  if (passage.kind === 'sealed') {
    return [span('sealed', passage.tag === 'private' ? `Private: ${passage.label}` : passage.label, inline(blocks))];
  }
  if (passage.style === 'quote') return [span('quote', passage.label, blocks)];
  // Markdown drops the spaces at the edges of `[b] bold [/b]`, which the words around it need.
  const words = plainText(passage.passages);
  const gap = (edge: string) => (edge === ' ' ? [' '] : []);
  return [...gap(words.slice(0, 1)), span(passage.style, passage.label, inline(blocks)), ...gap(words.slice(-1))];
}

export const span = (style: Span['style'], label: string, children: readonly Prose[]): Span => ({
  kind: 'span',
  style,
  label,
  children,
  block: children.some(isBlock),
});

/** The inside of a lone paragraph, so that it runs on in the sentence around it. */
function inline(blocks: readonly Prose[]): readonly Prose[] {
  const [only] = blocks;
  return blocks.length === 1 && typeof only === 'object' && only.kind === 'paragraph' ? only.children : blocks;
}

export function isBlock(prose: Prose): boolean {
  if (typeof prose === 'string') return false;
  return prose.kind === 'span' ? prose.block : !['roll', 'filler', 'code', 'break'].includes(prose.kind);
}

/** Wraps the runs between blocks as paragraphs. */
function paragraphs(mixed: readonly Prose[]): Prose[] {
  const runs: (Prose | Prose[])[] = [];
  for (const prose of mixed) {
    const last = runs.at(-1);
    if (isBlock(prose)) runs.push(prose);
    else if (Array.isArray(last)) last.push(prose);
    else if (typeof prose === 'string' ? prose.trim() : prose.kind !== 'break') runs.push([prose]);
  }
  return runs.map((run) => (Array.isArray(run) ? { kind: 'paragraph', children: run } : run));
}

/** A line break in a post is meant as one. */
function lines(text: string): Prose[] {
  return text.split(/(\n)/).flatMap<Prose>((line) => (line === '\n' ? { kind: 'break' } : line || []));
}

/** Leaves nothing in an address that could end a link in Markdown, HTML or BBCode. */
function safeAddress(url: string): string {
  return url.replace(/[\s"'<>()[\]\\`]/g, (mark) =>
    /\s/.test(mark) ? encodeURIComponent(mark) : `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}
