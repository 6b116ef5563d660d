import { StoreUnavailable } from '../unavailable.ts';

/** The result codes that are not a query's fault. */
const CAUSES: Record<number, StoreUnavailable['code']> = {
  5: 'database-busy', // BUSY
  8: 'database-lost', // READONLY
  10: 'disk-failed', // IOERR
  11: 'database-damaged', // CORRUPT
  13: 'disk-full', // FULL
  14: 'database-lost', // CANTOPEN
  26: 'database-damaged', // NOTADB
};

/** Throws the error on, as `StoreUnavailable` if that is what it means. */
export function rethrow(error: unknown): never {
  const cause = error instanceof Error && 'errcode' in error ? CAUSES[Number(error.errcode) & 0xff] : undefined;
  throw cause ? new StoreUnavailable(cause, error) : error;
}

export function minding<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    return rethrow(error);
  }
}
