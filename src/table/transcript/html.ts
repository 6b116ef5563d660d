import { BOOK_STYLE } from './book-style.ts';
import type { Format } from './format.ts';
import type { Prose, Span } from './prose.ts';

const text = (plain: string) => plain.replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
const element = (name: string, inside: string, attributes = '') => `<${name}${attributes}>${inside}</${name}>`;

const STYLES = { bold: 'strong', italic: 'em', underline: 'u', strike: 's', quote: 'blockquote' };
const BLOCKS = { paragraph: 'p', heading: 'h4', bullets: 'ul', numbers: 'ol', item: 'li' };

function spanOf({ style, label, children, block }: Span): string {
  if (style === 'link') return element('a', write(children), ` href="${text(label)}" rel="noreferrer"`);
  const inside = (label && `${element('small', `(${text(label)})`)} `) + write(children);
  const isClass = style === 'sealed' || style === 'spoiler' || style === 'ooc' || style === 'card';
  return isClass ? element(block ? 'div' : 'span', inside, ` class="${style}"`) : element(STYLES[style], inside);
}

function piece(prose: Prose): string {
  if (typeof prose === 'string') return text(prose);
  switch (prose.kind) {
    case 'span':
      return spanOf(prose);
    case 'roll':
      return `<b>${prose.total}</b> ${element('small', text(`(${prose.working})`))}`;
    case 'filler':
      return element('i', text(prose.text));
    case 'code':
      return element('code', text(prose.text));
    case 'listing':
      return element('pre', text(prose.text));
    case 'break':
      return '<br>';
    case 'rule':
      return '<hr>';
    default:
      return element(
        BLOCKS[prose.kind],
        write(prose.children),
        prose.kind === 'numbers' ? ` start="${prose.start}"` : '',
      );
  }
}

function write(prose: readonly Prose[]): string {
  return prose.map(piece).join('');
}

export const HTML: Format = {
  contentType: 'text/html; charset=utf-8',
  extension: 'html',
  opening: (title) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${text(title)}</title>
<style>${BOOK_STYLE}</style>
<main>
<h1>${text(title)}</h1>
`,
  chapter: (title) => `<h2>${text(title)}</h2>\n`,
  day: (date) => `<h3>${date}</h3>\n`,
  entry: (prose) => `<article>${write(prose)}</article>\n`,
  closing: '</main>\n</html>\n',
};
