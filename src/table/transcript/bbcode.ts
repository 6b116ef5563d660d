import type { EntryView } from '../feed/entry-view.ts';
import { entryProse } from './entry-prose.ts';
import type { Format } from './format.ts';
import { isBlock, type Prose, type Span } from './prose.ts';

/** Forums share no way to escape a tag, but none reads one whose bracket is followed by a zero-width space. */
export function bbcodeText(text: string): string {
  return text.replaceAll('[', '[\u200B');
}

const tag = (name: string, inside: string) => `[${name}]${inside}[/${name}]`;

function spanOf({ style, label, children }: Span): string {
  const inside = write(children);
  const labelled = label ? `${tag('i', `(${bbcodeText(label)})`)} ${inside}` : inside;
  switch (style) {
    case 'bold':
    case 'italic':
    case 'underline':
    case 'strike':
      return tag(style.charAt(0), inside);
    case 'link':
      return `[url=${label}]${inside}[/url]`;
    case 'quote':
    case 'card':
      return tag('quote', labelled);
    case 'spoiler':
      return tag('spoiler', labelled);
    case 'ooc':
      return `((${inside}))`;
    case 'sealed':
      return labelled;
  }
}

function piece(prose: Prose): string {
  if (typeof prose === 'string') return bbcodeText(prose);
  switch (prose.kind) {
    case 'span':
      return spanOf(prose);
    case 'roll':
      return `${tag('b', String(prose.total))} (${bbcodeText(prose.working)})`;
    case 'filler':
      return tag('i', bbcodeText(prose.text));
    case 'code':
      return bbcodeText(prose.text);
    case 'listing':
      return tag('code', bbcodeText(prose.text));
    case 'break':
      return '\n';
    case 'rule':
      return '* * *';
    case 'paragraph':
      return write(prose.children);
    case 'heading':
      return tag('b', write(prose.children));
    case 'bullets':
    case 'numbers':
      return `[list${prose.kind === 'numbers' ? '=1' : ''}]\n${prose.children.map(piece).join('')}[/list]`;
    case 'item':
      return `[*]${write(prose.children)}\n`;
  }
}

function write(prose: readonly Prose[]): string {
  return prose.map(piece).join(prose.every(isBlock) ? '\n\n' : '');
}

/** One entry, to paste into a forum. */
export function bbcodeOf(entry: EntryView): string {
  return write(entryProse(entry));
}

export const BBCODE: Format = {
  contentType: 'text/plain; charset=utf-8',
  extension: 'txt',
  opening: (title) => `${tag('b', tag('u', bbcodeText(title)))}\n\n`,
  chapter: (title) => `${tag('b', bbcodeText(title))}\n\n`,
  day: (date) => `${tag('i', date)}\n\n`,
  entry: (prose) => `${write(prose)}\n\n`,
  closing: '',
};
