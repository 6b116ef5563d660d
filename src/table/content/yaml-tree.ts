import {
  Composer,
  type CST,
  type Document,
  type ErrorCode,
  isAlias,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  visit,
} from 'yaml';
import { refuse } from '../../common/refusal.ts';
import { type Mistake, type Problem, quoted, refuseMistakes } from './mistakes.ts';

const MOST_CHARACTERS = 1_000_000;
const MOST_LEXEMES = 500_000;
export const MOST_DEPTH = 32;

const ADVICE: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'This line is indented with a tab. Use spaces.',
  BLOCK_AS_IMPLICIT_KEY: 'A key cannot start here. Check the indentation, and put quotes around text that has a colon.',
  MULTILINE_IMPLICIT_KEY: 'This needs a colon and a space after its key, as in “name: Rock”.',
  TAG_RESOLVE_FAILED: 'Put quotes around text that starts with “!”.',
};

export function refuseTooLarge(): never {
  const most = MOST_CHARACTERS.toLocaleString('en');
  refuse('too-large', `The file holds too much. Split it into several, well under ${most} characters each.`, 'text');
}

/** Parses YAML, of which JSON is a part, or refuses with every mistake of syntax. */
export function parseTree(text: string) {
  if (text.length > MOST_CHARACTERS) refuseTooLarge();
  if (/[\0\uFFFD]/.test(text)) refuse('bad-encoding', 'This file is not UTF-8 text. Save it again as UTF-8.', 'text');

  const lines = new LineCounter();
  const placed = ({ offset, message }: Problem): Mistake => {
    const { line, col } = lines.linePos(offset);
    return { line, column: col, message };
  };
  const problems: Problem[] = [];
  const tokens = tokensOf(tidied(text), lines, problems);
  // The failsafe schema leaves every scalar as text. Its check for repeated keys takes quadratic time.
  const [document, ...others] = new Composer({ schema: 'failsafe', uniqueKeys: false }).compose(tokens, true);

  const errors = document ? [...document.errors, ...document.warnings] : [];
  const lineAt = (offset: number) => lines.linePos(offset).line;
  const tabbed = new Set(errors.filter(({ code }) => code === 'TAB_AS_INDENT').map(({ pos }) => lineAt(pos[0])));
  for (const { code, pos, message } of errors) {
    // A tab throws the parser off, so whatever else touches its line only looks wrong.
    if (code !== 'TAB_AS_INDENT' && pos.some((offset) => tabbed.has(lineAt(offset)))) continue;
    problems.push({ offset: pos[0], message: ADVICE[code] ?? `${message}.` });
  }
  const second = others.find(({ contents }) => contents && contents.range[0] < contents.range[1]);
  if (second)
    problems.push({ offset: second.range[0], message: 'A second document starts here. Give it its own file.' });
  const anchored = resolveAliases(document ?? null, problems);
  if (problems.length > 0) refuseMistakes(problems.map(placed));
  return { root: document?.contents, anchored, placed };
}

/** Takes out what editors, web pages and chats add to a text, and leaves every line where it was. */
function tidied(text: string): string {
  const plain = text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00A0', ' ')
    .replace(/^```\w*$/gm, '');
  const isJson = /^\s*(\{|\/\/)/.test(plain);
  return isJson ? plain.replace(/^[ \t]*\/\/.*/gm, '') : plain;
}

/** The library's own steps, taken one at a time so as to stop before a text costs too much time or stack. */
function* tokensOf(text: string, lines: LineCounter, problems: Problem[]): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let lexemes = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++lexemes > MOST_LEXEMES) refuseTooLarge();
    if (parser.stack.length > MOST_DEPTH) {
      problems.push({ offset: parser.offset, message: 'The file nests too deeply here, so the rest was not read.' });
      break;
    }
    yield* parser.next(lexeme);
  }
  yield* parser.end();
}

/** The node that each alias stands for. */
function resolveAliases(document: Document | null, problems: Problem[]) {
  const anchors = new Map<string, Node>();
  const anchored = new Map<Node, Node | undefined>();
  visit(document, {
    Node(_key, node) {
      if (node.anchor) anchors.set(node.anchor, node);
      if (!isAlias(node)) return;
      anchored.set(node, anchors.get(node.source));
      if (anchors.has(node.source)) return;
      const message = `Nothing above is marked ${quoted(`&${node.source}`)}. Put quotes around text that starts with “*”.`;
      problems.push({ offset: node.range?.[0] ?? 0, message });
    },
  });
  return anchored;
}
