import { getSystemErrorMap } from 'node:util';
import { Refused } from '../common/refusal.ts';
import { StoreUnavailable } from '../store/unavailable.ts';

/** What to tell the user of a failure that they can mend. Anything else is our own fault, and keeps its stack trace. */
export function sentenceForFailure(error: unknown): string | undefined {
  if (error instanceof Refused || error instanceof StoreUnavailable) return error.message;
  if (!(error instanceof Error && 'syscall' in error)) return undefined;
  const { code, errno = 0, path, message } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return `${path ?? 'That'} is a folder. Name a file.`;
  const [, cause] = getSystemErrorMap().get(errno) ?? [];
  return path && cause ? `Cannot use ${path}: ${cause}.` : message;
}
