import { micromark } from 'micromark';
import type { Style } from './passage.ts';
import type { PassageView, SealedView } from './passage-view.ts';

/** Marks where a passage stands in the Markdown. It is a non-character, which not even `&#xFDD0;` can produce. */
const MARK = '\uFDD0';
const TAG_OR_PLACE = /<p>\uFDD0(\d+)\uFDD0<\/p>|<[^>]*>|\uFDD0(\d+)\uFDD0/g;
const PLACE = /\uFDD0\d+\uFDD0/g;

// An indented paragraph is prose, and a picture from elsewhere would tell its host who is reading.
const MARKDOWN = { extensions: [{ disable: { null: ['codeIndented', 'htmlFlow', 'htmlText', 'labelStartImage'] } }] };

interface Piece {
  readonly html: string;
  /** It cannot stand inside a paragraph. */
  readonly block: boolean;
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Passages as HTML in which all that people wrote is text. The page and the transcript style its classes. */
export function passagesHtml(passages: readonly PassageView[]): string {
  const pieces = new Map<number, Piece>();
  const source = passages.map((passage, index) => {
    if (passage.kind === 'text') return passage.text.replaceAll(MARK, '');
    const piece = pieceOf(passage);
    pieces.set(index, piece);
    return piece.block ? `\n\n${MARK}${index}${MARK}\n\n` : `${MARK}${index}${MARK}`;
  });
  const unplaced = new Set(pieces.values());
  const placed = micromark(source.join(''), MARKDOWN).replace(TAG_OR_PLACE, (match, alone, within) => {
    const piece = pieces.get(Number(alone ?? within));
    if (!piece || !unplaced.delete(piece)) return tamed(match);
    return alone === undefined ? piece.html : asBlock(piece);
  });
  // Markdown drops some text, such as a link's definition, and a roll must not vanish with it.
  return (placed + [...unplaced].map(asBlock).join('')).trim();
}

const asBlock = ({ html, block }: Piece) => (block ? html : `<p>${html}</p>`);

/** A post's headings are not the page's, and its links leave the table open. */
function tamed(tag: string): string {
  return tag
    .replace(PLACE, '')
    .replace(/^<h\d>/, '<p class="heading">')
    .replace(/^<\/h\d>/, '</p>')
    .replace(/^<a /, '<a target="_blank" rel="noreferrer" ');
}

function pieceOf(passage: Exclude<PassageView, { kind: 'text' }>): Piece {
  switch (passage.kind) {
    case 'roll': {
      const brief = `<span class="notation">${escapeHtml(passage.notation)} = <b>${passage.total}</b></span>`;
      const working = `<span class="working">${escapeHtml(passage.working)}</span>`;
      return { html: `<span class="inline-roll" tabindex="0">${brief} ${working}</span>`, block: false };
    }
    case 'filler':
      return wrapped('filler', seal('Not understood'), `<p>${escapeHtml(passage.text)}</p>`);
    case 'sealed':
      return wrapped('sealed', seal(sealOf(passage)), passagesHtml(passage.passages));
    case 'styled':
      return styled(passage.style, escapeHtml(passage.label), passagesHtml(passage.passages));
  }
}

const seal = (words: string) => `<span class="seal">${escapeHtml(words)}</span> `;

function sealOf({ tag, label, revealed, edited }: SealedView): string {
  return [tag === 'private' ? `Private: ${label}` : label, revealed && 'revealed', edited && 'edited']
    .filter(Boolean)
    .join(' · ');
}

function styled(style: Style, label: string, inner: string): Piece {
  if (style === 'quote')
    return { html: `<blockquote>${label && `<cite>${label}</cite>`}${inner}</blockquote>`, block: true };
  if (style === 'spoiler') {
    return { html: `<details class="spoiler"><summary>${label || 'Spoiler'}</summary>${inner}</details>`, block: true };
  }
  return wrapped(style, style === 'ooc' ? seal('Out of character') : '', inner);
}

/** One paragraph stays within its line; anything longer becomes a block. */
function wrapped(className: string, lead: string, inner: string): Piece {
  const isLine = inner.startsWith('<p>') && inner.indexOf('</p>') === inner.length - '</p>'.length;
  return isLine
    ? { html: `<span class="${className}">${lead}${inner.slice('<p>'.length, -'</p>'.length)}</span>`, block: false }
    : { html: `<div class="${className}">${lead}${inner}</div>`, block: true };
}
