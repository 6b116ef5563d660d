import type { z } from 'zod/v4';
import { refuse } from '../../common/refusal.ts';
import { counted, listed } from '../../common/words.ts';

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};

/** Parses an input, or refuses with one sentence that names the field at fault. */
export function validate<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const parsed = schema.safeParse(input, { error: sentenceFor });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt input also leaves the right one missing, and the slip is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const field = issue?.path[0] ?? (issue?.code === 'unrecognized_keys' ? issue.keys[0] : undefined);
  return refuse('invalid-input', issue?.message ?? 'That input is not valid.', field?.toString());
}

/** Only for issues whose schema gives no sentence of its own. */
export function sentenceFor(issue: z.core.$ZodRawIssue): string {
  const key = issue.path?.findLast((part) => typeof part === 'string');
  const subject = key ? `“${key.slice(0, 60)}”` : 'The input';
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return `${subject} is needed.`;
      return `${subject} must be ${KINDS[issue.expected] ?? 'a set of named values'}.`;
    case 'too_small':
      if (issue.origin === 'string' && issue.minimum === 1) return `Fill in the ${key ?? 'text'} first.`;
      return `${subject} must ${bound('at least', issue.origin, issue.minimum)}.`;
    case 'too_big':
      return `${subject} must ${bound('at most', issue.origin, issue.maximum)}.`;
    case 'invalid_value':
      return `${subject} must be ${listed(issue.values.map(String), 'or')}.`;
    case 'unrecognized_keys':
      return `“${issue.keys[0]?.slice(0, 60)}” is not an input here. Check its spelling.`;
    default:
      return `${subject} is not in a form that works here.`;
  }
}

function bound(side: string, origin: string, limit: number | bigint): string {
  if (origin === 'string') return `have ${side} ${counted(Number(limit), 'character')}`;
  return origin === 'array' ? `have ${side} ${counted(Number(limit), 'entry', 'entries')}` : `be ${side} ${limit}`;
}
