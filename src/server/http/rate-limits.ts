import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { refuse } from '../../common/refusal.ts';
import { counted } from '../../common/words.ts';
import { callerOf } from '../access/guard.ts';
import { fullId } from '../access/keyring.ts';
import { LIMITS } from '../limits.ts';

type Count = (request: FastifyRequest, reply: FastifyReply) => Promise<void>;

/** Counts each request against its seat, or else its address. A limit of 0 turns all counting off. */
export async function rateLimiter(app: FastifyInstance, perMinute: number): Promise<Count | undefined> {
  if (perMinute === 0) return undefined;
  await app.register(rateLimit, { global: false });
  const seats = app.createRateLimit({
    max: perMinute,
    keyGenerator: (request) => fullId(callerOf(request)),
  });
  const strangers = app.createRateLimit({ max: LIMITS.strangerReadsPerMinute });
  const arrivals = app.createRateLimit({ max: LIMITS.arrivalsPerMinute });

  return async (request, reply) => {
    const count = request.caller ? seats : request.method === 'POST' ? arrivals : strangers;
    const tally = await count(request);
    if (tally.isAllowed || !tally.isExceeded) return;
    reply.header('retry-after', tally.ttlInSeconds);
    refuse('too-fast', `That is too many requests at once. Try again in ${counted(tally.ttlInSeconds, 'second')}.`);
  };
}
