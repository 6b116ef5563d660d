import type { Format } from './format.ts';
import { isBlock, type Prose, type Span } from './prose.ts';

/** Escapes what is markup anywhere, and what is markup at the start of a line. */
function text(plain: string): string {
  return plain
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]~|#!]/g, '\\$&')
    .replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/^( ?)([-+=])|^( ?\d+)([.)])/, '$1$3\\$2$4');
}

/** Emphasis takes hold only where its marks touch the words. */
function marked(mark: string, inside: string): string {
  const words = inside.trim();
  if (!words) return inside;
  return (inside.startsWith(' ') ? ' ' : '') + mark + words + mark + (inside.endsWith(' ') ? ' ' : '');
}

const indented = (first: string, rest: string, inside: string) => first + inside.replaceAll('\n', `\n${rest}`);
const MARKS = { bold: '**', italic: '*', underline: '*', strike: '~~' };

function spanOf({ style, label, children, block }: Span): string {
  const inside = write(children);
  const labelled = (words: string) => (words ? `*(${text(words)})*${block ? '\n\n' : ' '}${inside}` : inside);
  switch (style) {
    case 'link':
      return `[${inside}](${label})`;
    case 'quote':
    case 'card':
      return indented('> ', '> ', labelled(label));
    case 'spoiler':
      return labelled(label || 'Spoiler');
    case 'ooc':
      return block ? labelled('out of character') : `((${inside}))`;
    case 'sealed':
      return labelled(label);
    default:
      return block ? inside : marked(MARKS[style], inside);
  }
}

function piece(prose: Prose): string {
  if (typeof prose === 'string') return text(prose);
  switch (prose.kind) {
    case 'span':
      return spanOf(prose);
    case 'roll':
      return `**${prose.total}** (${text(prose.working)})`;
    case 'filler':
      return marked('*', text(prose.text));
    case 'code':
      return text(prose.text);
    case 'listing':
      return prose.text.split('\n').map(text).join('  \n');
    case 'break':
      return '  \n';
    case 'rule':
      return '* * *';
    case 'heading':
      return `#### ${write(prose.children)}`;
    case 'bullets':
    case 'numbers': {
      const marker = (index: number) => (prose.kind === 'bullets' ? '- ' : `${(prose.start ?? 1) + index}. `);
      return prose.children
        .map((item, at) => indented(marker(at), ' '.repeat(marker(at).length), piece(item)))
        .join('\n');
    }
    default:
      return write(prose.children);
  }
}

function write(prose: readonly Prose[]): string {
  return prose.map(piece).join(prose.every(isBlock) ? '\n\n' : '');
}

export const MARKDOWN: Format = {
  contentType: 'text/markdown; charset=utf-8',
  extension: 'md',
  opening: (title) => `# ${text(title)}\n\n`,
  chapter: (title) => `## ${text(title)}\n\n`,
  day: (date) => `### ${date}\n\n`,
  entry: (prose) => `${write(prose)}\n\n`,
  closing: '',
};
