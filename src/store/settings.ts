import type { Database } from './schema.ts';

/** The server's own few values, such as the host key. */
export function settings(db: Database) {
  return {
    /** The value kept under `key`, which is `fresh` only if there was none. Processes that race get the same one. */
    async keep(key: string, fresh: string): Promise<string> {
      const setting = db.selectFrom('settings').select('value').where('key', '=', key);
      const kept = await setting.executeTakeFirst();
      if (kept) return kept.value;
      await db
        .insertInto('settings')
        .values({ key, value: fresh })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return (await setting.executeTakeFirstOrThrow()).value;
    },
  };
}
