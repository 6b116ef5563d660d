import { type ErrorCode, isAlias, LineCounter, type Node, parseDocument, visit } from 'yaml';
import { refuse } from '../../common/refusal.ts';
import { type Mistake, quoted, refuseMistakes } from './mistakes.ts';
import { startOf } from './yaml-values.ts';

export const MOST_DOCUMENT_CHARACTERS = 1_000_000;

const QUOTE_IT = 'Check the indentation, and put quotes around any text that has a colon in it.';
const ADVICE: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'This line is indented with a tab. Use spaces.',
  MULTIPLE_DOCS: 'A second document starts here. Give each its own file.',
  BLOCK_AS_IMPLICIT_KEY: `A key cannot start here. ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY: 'This needs a colon and a space after its key, as in “name: Rock”.',
  TAG_RESOLVE_FAILED: 'Put quotes around text that starts with “!”.',
};

/** The YAML library recurses, so a file of nothing but brackets runs it out of stack. */
function withinStack<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError) refuse('too-large', 'The file nests too deeply.', 'text');
    throw error;
  }
}

/** Parses YAML, of which JSON is a part, or refuses with every mistake of syntax. */
export function parseTree(text: string) {
  if (text.length > MOST_DOCUMENT_CHARACTERS) {
    const most = MOST_DOCUMENT_CHARACTERS.toLocaleString('en');
    refuse('too-large', `A file may have ${most} characters at most. Split it into several.`, 'text');
  }
  if (/[\0\uFFFD]/.test(text)) refuse('bad-encoding', 'This file is not UTF-8 text. Save it again as UTF-8.', 'text');

  const lineCounter = new LineCounter();
  const mistakeAt = (offset: number, message: string): Mistake => {
    const { line, col } = lineCounter.linePos(offset);
    return { line, column: col, message };
  };
  const tidied = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const document = withinStack(() =>
    parseDocument(tidied, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, lineCounter }),
  );
  const mistakes = [...document.errors, ...document.warnings].map(({ code, pos, message }) =>
    mistakeAt(pos[0], ADVICE[code] ?? `${message}.`),
  );

  const anchors = new Map<string, Node>();
  const anchored = new Map<Node, Node | undefined>();
  visit(document, {
    Node(_key, node) {
      if (node.anchor) anchors.set(node.anchor, node);
      if (!isAlias(node)) return;
      anchored.set(node, anchors.get(node.source));
      if (anchors.has(node.source)) return;
      const message = `Nothing above is marked ${quoted(`&${node.source}`)}. Put quotes around text that starts with “*”.`;
      mistakes.push(mistakeAt(startOf(node), message));
    },
  });
  if (mistakes.length > 0) refuseMistakes(mistakes);
  return { root: document.contents, anchored, mistakeAt };
}
