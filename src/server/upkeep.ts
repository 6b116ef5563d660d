import type { FastifyBaseLogger } from 'fastify';
import type { Store } from '../store/index.ts';
import { repeat } from './repeat.ts';

const HOUR = 60 * 60 * 1000;

/** Clears away what has expired and makes the day's backup. Returns the way to stop. */
export function startUpkeep(store: Store, log: FastifyBaseLogger): () => Promise<void> {
  async function upkeep() {
    const now = new Date();
    await store.answers.prune(now.getTime());
    await store.arrivals.prune(now.getTime());
    await store.backups?.daily(now);
  }
  return repeat(HOUR, upkeep, (err) =>
    log.error({ err }, 'the daily backup or tidying failed; trying again in an hour'),
  );
}
