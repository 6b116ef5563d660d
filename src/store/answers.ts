import type { Database } from './schema.ts';

/** How long a repeated idempotency key is sure to get its first answer. */
const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;

export function answers(db: Database) {
  return {
    /** The `data` that was committed under this key, if any. */
    async find(campaign: string, key: string): Promise<unknown> {
      const answers = db.selectFrom('answers').select('data').where('campaign', '=', campaign);
      const row = await answers.where('key', '=', key).executeTakeFirst();
      return row && JSON.parse(row.data);
    },

    async prune(now: number): Promise<void> {
      await db
        .deleteFrom('answers')
        .where('at', '<', now - KEPT_FOR_MS)
        .execute();
    },
  };
}
