// Markdown parsers slow down with the square of a text's markup and lines. Parsing a long post a stretch at a time
// keeps that square small, and what would still stall a page stays as it was typed.

const MARKUP = /[*_`[\]<>#\\&~]|^[ \t]*(?:[-+=]|\d+[.)])/gm;
const TOO_DEEP = /^[ \t]{80}|^[ \t]*(?:(?:>|[-+*][ \t]|\d+[.)][ \t])[ \t]*){20}/m;
const FENCE = /^(?:```|~~~)/gm;
/** Before a line that follows a blank one and continues no list item. */
const NEW_BLOCK = /(?<=\n\n)(?=\S)/;
const USUAL_WEIGHT = 200;
const MOST_EFFORT = 2000 ** 2;

interface Stretch {
  readonly text: string;
  readonly isMarkdown: boolean;
}

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

export function stretchesOf(source: string): Stretch[] {
  const stretches: Stretch[] = [];
  const blocks = source.split(NEW_BLOCK);
  let [text, markup, lines, fences, effortLeft] = ['', 0, 0, 0, MOST_EFFORT];
  for (const [index, block] of blocks.entries()) {
    text += block;
    markup += count(block, MARKUP);
    lines += count(block, /\n/g);
    fences += count(block, FENCE);
    const weight = markup + lines;
    if (index < blocks.length - 1 && (weight < USUAL_WEIGHT || fences % 2 === 1)) continue;

    const isMarkdown = markup > 0 && weight ** 2 <= effortLeft && !TOO_DEEP.test(text);
    if (isMarkdown) effortLeft -= weight ** 2;
    stretches.push({ text, isMarkdown });
    [text, markup, lines] = ['', 0, 0];
  }
  return stretches;
}
