import { sql } from 'kysely';
import type { Database } from './schema.ts';
import { together } from './together.ts';

/** How long a repeated idempotency key is sure to get its first answer. */
const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;

export function answers(db: Database) {
  const answersTo = together(
    ({ campaign, key }: { campaign: string; key: string }) => campaign + key,
    (asked) => {
      const pairs = sql.join(asked.map(({ campaign, key }) => sql`(${campaign}, ${key})`));
      const isAsked = sql<boolean>`(campaign, key) in (values ${pairs})`;
      return db.selectFrom('answers').select(['campaign', 'key', 'data']).where(isAsked).execute();
    },
  );

  return {
    /** The `data` that was committed under this key, if any. */
    async find(campaign: string, key: string): Promise<unknown> {
      const [row] = await answersTo({ campaign, key: JSON.stringify(key) });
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
