import { expect } from 'vitest';
import { Refused } from '../../src/common/refusal.ts';

function refusalIn(error) {
  if (error instanceof Refused) return error.refusal;
  throw error;
}

/** The refusal that an attempt ends in, if it ends in one. */
export function refusalOf(attempt) {
  try {
    attempt();
    return undefined;
  } catch (error) {
    return refusalIn(error);
  }
}

/** The refusal that a promise must end in. */
export function rejectionOf(promise) {
  return promise.then(() => expect.unreachable('It should have been refused.'), refusalIn);
}
