import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { refuse } from '../../common/refusal.ts';
import { fullId } from '../access/keyring.ts';
import { LIMITS } from '../limits.ts';
import { Tally } from './tally.ts';

interface Budget {
  /** Ordinary play stays under this, and so goes on however much else is under way. */
  readonly free: number;
  readonly seat: number;
  readonly server: number;
}

/** A stream's own buffers are small, but it holds on to the rows that it is made from. */
const STREAM_BYTES = 2 ** 22;

/** Counts bytes against the asking seat until its answer is out, and refuses what the budget has no room for. */
function charging({ free, seat, server }: Budget) {
  const underWay = new Tally();
  return ({ request: { caller }, raw }: FastifyReply, bytes: number): void => {
    if (!caller || bytes <= free) return;
    const held = underWay.of(fullId(caller));
    if ((held > 0 && held + bytes > seat) || underWay.total >= server) {
      raw.setHeader('retry-after', 1);
      refuse('too-fast', 'Too much is being sent at once. Try again in a moment.');
    }
    underWay.hold(fullId(caller), bytes, raw);
    raw.setTimeout(LIMITS.stalledMs, () => raw.destroy());
  };
}

function bodyBytes({ headers, routeOptions }: FastifyRequest): number {
  const { bodyLimit } = routeOptions;
  return headers['transfer-encoding'] ? bodyLimit : Math.min(Number(headers['content-length'] ?? 0), bodyLimit);
}

function answerBytes(payload: unknown): number {
  if (payload instanceof Readable) return STREAM_BYTES;
  return typeof payload === 'string' || payload instanceof Uint8Array ? payload.length : 0;
}

/** Bounds the memory that slow senders and slow readers can take, each of them within its own limits. */
export function limitMemory(api: FastifyInstance): void {
  const [chargeBody, chargeAnswer] = [charging(LIMITS.bodiesUnderWay), charging(LIMITS.answersUnderWay)];
  api.addHook('onRequest', (request, reply, done) => {
    chargeBody(reply, bodyBytes(request));
    done();
  });
  api.addHook('onSend', (request, reply, payload, done) => {
    // Anything else has been done by now, and must be answered.
    if (request.method === 'GET') chargeAnswer(reply, answerBytes(payload));
    // As bytes, a long answer waits outside the heap.
    const isLong = typeof payload === 'string' && payload.length > LIMITS.answersUnderWay.free;
    done(null, isLong ? Buffer.from(payload) : payload);
  });
}
