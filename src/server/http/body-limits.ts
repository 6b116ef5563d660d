import type { FastifyReply, FastifyRequest } from 'fastify';
import { refuse } from '../../common/refusal.ts';
import { LIMITS } from '../limits.ts';
import { Tally } from './tally.ts';

/** Ordinary play stays under this, and so goes on however much is being uploaded. */
const SMALL_BYTES = 16 * 1024;

/** Bounds the memory that many large bodies, each within its own limit, can take together. */
export function bodyLimiter() {
  const underWay = new Tally();
  return ({ caller, headers, routeOptions }: FastifyRequest, reply: FastifyReply): void => {
    const declared = headers['transfer-encoding'] ? Number.POSITIVE_INFINITY : Number(headers['content-length'] ?? 0);
    if (!caller || declared <= SMALL_BYTES) return;
    const bytes = Math.min(declared, routeOptions.bodyLimit);
    const { seat, server } = LIMITS.bytesUnderWay;
    if (underWay.of(caller.seat) + bytes > seat || underWay.total + bytes > server) {
      reply.header('retry-after', 1);
      refuse('too-fast', 'Too much is being sent at once. Try again in a moment.');
    }
    underWay.hold(caller.seat, bytes, reply.raw);
  };
}
