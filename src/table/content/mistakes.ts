import type { z } from 'zod/v4';
import { didYouMean } from '../../common/names.ts';
import { type Refusal, Refused } from '../../common/refusal.ts';
import { counted, listed } from '../../common/words.ts';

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
  return didYouMean(typed.slice(0, 200), valid) || (few ? ` Use ${listed(valid, 'or')}.` : '');
}

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, such as [one, two] or lines that start with “- ”',
  object: 'keys with values, such as “name: Rock”',
  record: 'names with values, such as “Brawling: 3”',
};

function bound(origin: string, limit: number | bigint): string {
  if (origin === 'string') return `have ${counted(Number(limit), 'character')}`;
  return origin === 'array' ? `have ${counted(Number(limit), 'entry', 'entries')}` : `be ${limit}`;
}

/** Zod's complaints in words for someone who is no programmer. A schema's own message goes before these. */
export const inPlainWords: z.core.$ZodErrorMap = (issue) => {
  const key = issue.path?.findLast((step) => typeof step === 'string');
  const subject = key === undefined ? 'This' : quoted(key);
  if (issue.input === undefined) return `${subject} is missing.`;
  const typed = typeof issue.input === 'object' ? 'That' : quoted(issue.input);
  switch (issue.code) {
    case 'invalid_type': {
      const given = typeof issue.input === 'object' ? '' : `, not ${typed}`;
      return `${subject} needs ${KINDS[issue.expected] ?? issue.expected}${given}.`;
    }
    case 'invalid_value':
      return `${typed} is not a choice for ${subject}.${hint(String(issue.input), issue.values.map(String))}`;
    case 'too_big':
      return `${subject} can ${bound(issue.origin, issue.maximum)} at most.`;
    case 'too_small':
      return `${subject} must ${bound(issue.origin, issue.minimum)} at least.`;
    default:
      return `${typed} does not fit ${subject}.`;
  }
};
