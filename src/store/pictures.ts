import type { Database } from './schema.ts';

export interface Picture {
  readonly id: string;
  /** Its media type. */
  readonly type: string;
  readonly bytes: Uint8Array;
}

export function pictures(db: Database) {
  const of = (campaign: string) => db.selectFrom('pictures').where('campaign', '=', campaign);
  return {
    /** A picture never changes: adding an id again does nothing. */
    async add(campaign: string, { id, type, bytes }: Picture): Promise<void> {
      await db
        .insertInto('pictures')
        .values({ campaign, id, type, size: bytes.length, bytes })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },

    find: (campaign: string, id: string): Promise<Picture | undefined> =>
      of(campaign).select(['id', 'type', 'bytes']).where('id', '=', id).executeTakeFirst(),

    /** Removes all of the campaign's pictures but these. */
    async keepOnly(campaign: string, ids: readonly string[]): Promise<void> {
      const all = db.deleteFrom('pictures').where('campaign', '=', campaign);
      await (ids.length > 0 ? all.where('id', 'not in', ids) : all).execute();
    },

    /** How many pictures the campaign has, and their bytes in all. */
    usage: (campaign: string): Promise<{ count: number; size: number }> =>
      of(campaign)
        .select(({ fn, lit }) => [
          fn.countAll<number>().as('count'),
          fn.coalesce(fn.sum<number>('size'), lit(0)).as('size'),
        ])
        .executeTakeFirstOrThrow(),
  };
}
