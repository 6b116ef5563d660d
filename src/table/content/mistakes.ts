import type { z } from 'zod/v4';
import { didYouMean } from '../../common/names.ts';
import { type Refusal, Refused } from '../../common/refusal.ts';
import { counted, listed } from '../../common/words.ts';
import { sentenceFor } from '../actions/validate.ts';

export type Path = readonly PropertyKey[];

/** Something wrong with a value, before its place in the text is known. */
export interface Fault {
  readonly path: Path;
  readonly message: string;
  /** It explains all the others, so they go unsaid. */
  readonly decisive?: boolean;
}

/** Something wrong at so many characters into the text. */
export interface Problem {
  readonly offset: number;
  readonly message: string;
}

export interface Mistake {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

export interface BadDocument extends Refusal {
  readonly mistakes: readonly Mistake[];
}

/** Past this many, the rest are counted: a file so wrong is another kind of file. */
export const MOST_MISTAKES = 200;
const MOST_CHOICES_LISTED = 12;

export function refuseMistakes(found: readonly Mistake[]): never {
  const mistakes = found.toSorted((a, b) => a.line - b.line || a.column - b.column).slice(0, MOST_MISTAKES);
  const count = found.length > MOST_MISTAKES ? `more than ${MOST_MISTAKES} mistakes` : counted(found.length, 'mistake');
  const lines = mistakes.map(({ line, column, message }) => `line ${line}, column ${column}: ${message}`);
  const detail = [`The file has ${count}, so none of it was used.`, ...lines].join('\n');
  throw new Refused<BadDocument>({ code: 'bad-document', detail, field: 'text', mistakes });
}

export function quoted(typed: unknown): string {
  const text = String(typed);
  return `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
}

/** The nearest valid word, or else all of them if they are few; with a leading space. */
export function hint(typed: string, valid: readonly string[]): string {
  const few = valid.length > 0 && valid.length <= MOST_CHOICES_LISTED;
  return (typed && didYouMean(typed.slice(0, 200), valid)) || (few ? ` Use ${listed(valid, 'or')}.` : '');
}

const EXAMPLES: Readonly<Record<string, string>> = {
  array: ' Write it as [one, two], or as lines that start with “- ”.',
  object: ' Write each as in “name: Rock”.',
  record: ' Write each as in “Rock: 3”.',
};

/** What a form would say of an issue, and what someone who typed a file needs to hear besides. */
export const inPlainWords: z.core.$ZodErrorMap = (issue) => {
  const { input, path } = issue;
  const typed = typeof input === 'object' ? undefined : input;
  if (issue.code === 'invalid_value') {
    const key = quoted(path?.findLast((step) => typeof step === 'string'));
    const fault =
      typed === undefined ? `${key} is needed, as one word.` : `${quoted(typed)} is not a choice for ${key}.`;
    return fault + hint(String(typed ?? ''), issue.values.map(String));
  }
  if (issue.code !== 'invalid_type' || input === undefined) return sentenceFor(issue);
  return sentenceFor(issue) + (EXAMPLES[issue.expected] ?? (typed === undefined ? '' : ` It is ${quoted(typed)}.`));
};
