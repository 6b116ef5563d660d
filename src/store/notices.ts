import { sql } from 'kysely';
import { withParsedData } from './rows.ts';
import type { Database } from './schema.ts';

export interface StoredNotice {
  readonly seq: number;
  readonly place: number;
  readonly data: unknown;
}

/** Each campaign's outbox. One process at a time holds it, until a time, so one that dies holds nothing up for long. */
export function notices(db: Database) {
  const holdUntil = (campaign: string, until: number) =>
    db.updateTable('campaigns').set({ notices_held_until: until }).where('id', '=', campaign);

  return {
    /** The campaigns that have notices and no holder, those left longest first. */
    async waiting(now: number): Promise<string[]> {
      const rows = await db
        .selectFrom('campaigns')
        .select('id')
        .where('id', 'in', db.selectFrom('notices').select('campaign'))
        .where('notices_held_until', '<=', now)
        .orderBy('notices_held_until')
        .execute();
      return rows.map(({ id }) => id);
    },

    /** Of several processes that try, one gets true. */
    async claim(campaign: string, now: number, until: number): Promise<boolean> {
      const result = await holdUntil(campaign, until).where('notices_held_until', '<=', now).executeTakeFirstOrThrow();
      return result.numUpdatedRows > 0;
    },

    /** Ends the holder's claim: any process may claim the outbox from `at` on. */
    async release(campaign: string, at: number): Promise<void> {
      await holdUntil(campaign, at).execute();
    },

    async oldest(campaign: string, limit: number): Promise<StoredNotice[]> {
      const outbox = db.selectFrom('notices').select(['seq', 'place', 'data']).where('campaign', '=', campaign);
      return (await outbox.orderBy('seq').orderBy('place').limit(limit).execute()).map(withParsedData);
    },

    /** Takes out some of the oldest, as `oldest` gave them. */
    async remove(campaign: string, oldest: readonly StoredNotice[]): Promise<void> {
      const last = oldest.at(-1);
      const outbox = db.deleteFrom('notices').where('campaign', '=', campaign);
      if (last) await outbox.where(sql<boolean>`(seq, place) <= (${last.seq}, ${last.place})`).execute();
    },
  };
}
