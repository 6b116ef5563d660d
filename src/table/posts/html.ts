import { micromark } from 'micromark';
import type { Style, Styled } from './passage.ts';
import type { PassageView } from './passage-view.ts';

type Embedded = Exclude<PassageView, { kind: 'text' }>;

// Pictures from elsewhere would tell their host who is reading. An indent is a paragraph's, not code's.
const MARKDOWN = { extensions: [{ disable: { null: ['labelStartImage', 'codeIndented'] } }] };
/** Stands in for a roll or a tag while the Markdown around it is rendered. Character references cannot produce it. */
const MARK = '\ufdd0';
const TAG_OR_MARK = /<[^>]*>|\ufdd0(\d+)\ufdd0/g;
const ELEMENTS: Partial<Record<Style, string>> = { bold: 'strong', italic: 'em', underline: 'u', strike: 's' };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * Safe HTML for the page and for transcripts. Its classes are `roll`, `filler`, `ooc`, `spoiler`, and `sealed` (with
 * `data-tag` and `data-passage`) around a `label`.
 */
export function passagesToHtml(passages: readonly PassageView[]): string {
  const markdown = passages
    .map((passage, index) => (passage.kind === 'text' ? passage.text.replaceAll(MARK, '') : `${MARK}${index}${MARK}`))
    .join('');
  return micromark(markdown, MARKDOWN).replace(TAG_OR_MARK, (match, index: string | undefined) => {
    // Inside an attribute, a mark must not become markup.
    if (index === undefined)
      return match.startsWith('<a ') ? match.replace('<a ', '<a rel="noreferrer" target="_blank" ') : match;
    const passage = passages[Number(index)];
    return passage && passage.kind !== 'text' ? embed(passage) : '';
  });
}

function embed(passage: Embedded): string {
  switch (passage.kind) {
    case 'roll':
      return `<span class="roll"><b>${passage.total}</b> <small>${escapeHtml(passage.working)}</small></span>`;
    case 'filler':
      return `<span class="filler" title="Words that you do not understand">${escapeHtml(passage.text)}</span>`;
    case 'sealed': {
      const attributes = `class="sealed" data-tag="${escapeHtml(passage.tag)}" data-passage="${escapeHtml(passage.id)}"`;
      const label = `${passage.tag === 'private' ? 'To ' : ''}${passage.label}`;
      return wrap(passage.passages, 'span', attributes, `<small class="label">${escapeHtml(label)}</small> `);
    }
    case 'styled':
      return styled(passage);
  }
}

function styled({ style, label, passages }: Styled<PassageView>): string {
  if (style === 'quote') {
    return `<blockquote>${label && `<cite>${escapeHtml(label)}</cite>`}${passagesToHtml(passages)}</blockquote>`;
  }
  if (style === 'spoiler') {
    return `<details class="spoiler"><summary>${escapeHtml(label || 'Spoiler')}</summary>${passagesToHtml(passages)}</details>`;
  }
  return wrap(passages, ELEMENTS[style] ?? 'span', `class="${style}"`);
}

/** One paragraph stays in the line; more become a block. */
function wrap(passages: readonly PassageView[], element: string, attributes: string, lead = ''): string {
  const html = passagesToHtml(passages);
  const inner = html.slice('<p>'.length, -'</p>'.length);
  if (!html.startsWith('<p>') || /<(p|div|blockquote|details|ul|ol|pre|h[1-6r])\b/.test(inner)) {
    return `<div ${attributes}>${lead}${html}</div>`;
  }
  const [first, last] = [passages[0], passages.at(-1)];
  const before = first?.kind === 'text' && first.text !== first.text.trimStart() ? ' ' : '';
  const after = last?.kind === 'text' && last.text !== last.text.trimEnd() ? ' ' : '';
  return `${before}<${element} ${attributes}>${lead}${inner}</${element}>${after}`;
}
