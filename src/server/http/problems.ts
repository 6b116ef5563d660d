import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { type Refusal, Refused } from '../../common/refusal.ts';
import { StoreUnavailable } from '../../store/unavailable.ts';

/** Any other refusal is the rules' own: the request was understood, but may not be done. */
const STATUS_BY_CODE = new Map([
  ['invalid-input', 400],
  ['unknown-action', 400],
  ['gm-only', 403],
  ['read-only', 403],
  ['host-only', 403],
  ['wrong-origin', 403],
  ['no-seat', 404],
  ['not-found', 404],
  ['dead-link', 404],
  ['too-large', 413],
  ['websocket-only', 426],
  ['too-fast', 429],
  ['too-many-connections', 429],
]);
const REFUSED_BY_RULES = 422;

interface Problem extends Refusal {
  readonly status: number;
}

function sizeInWords(bytes: number): string {
  return bytes < 2 ** 20 ? `${bytes / 2 ** 10} kB` : `${bytes / 2 ** 20} MB`;
}

/** What Fastify turned away before any of our code ran. */
function malformed(status: number, request: FastifyRequest): Problem {
  if (status === 413) {
    const detail = `That is too large. The most that this takes is ${sizeInWords(request.routeOptions.bodyLimit)}.`;
    return { status, code: 'too-large', detail };
  }
  if (status === 415) return { status, code: 'wrong-type', detail: 'That content type is not taken here.' };
  return { status, code: 'unreadable', detail: 'That request could not be read. Check its address and its JSON.' };
}

function problemFor(error: FastifyError | Error, request: FastifyRequest): Problem {
  if (error instanceof Refused) {
    return { ...error.refusal, status: STATUS_BY_CODE.get(error.refusal.code) ?? REFUSED_BY_RULES };
  }
  if (error instanceof StoreUnavailable) {
    request.log.error({ err: error.cause, code: error.code }, 'the database is unavailable');
    return { status: 503, code: error.code, detail: error.message };
  }
  if ('statusCode' in error && error.statusCode && error.statusCode < 500) return malformed(error.statusCode, request);
  request.log.error({ err: error, req: request }, 'a request failed');
  return { status: 500, code: 'server-fault', detail: 'Something went wrong on the server. Its log has the details.' };
}

/** Answers any error with a problem document (RFC 9457). */
export function sendProblem(error: FastifyError | Error, request: FastifyRequest, reply: FastifyReply): void {
  const problem = problemFor(error, request);
  reply
    .code(problem.status)
    .type('application/problem+json; charset=utf-8')
    .removeHeader('content-disposition')
    .header('cache-control', 'no-store')
    // Hanging up on a client that is still sending would show it a network error instead of this answer.
    .removeHeader('connection')
    .send(JSON.stringify({ title: STATUS_CODES[problem.status], ...problem }));
}
