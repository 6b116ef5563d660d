import { campaignRow, type NewCampaign } from './campaigns.ts';
import type { EntryChange, StoredRecord } from './change.ts';
import type { Mark } from './marks.ts';
import { entryRow, inChunks, recordRow } from './rows.ts';
import type { Database } from './schema.ts';

const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

export interface Completion {
  readonly version: number;
  readonly records: readonly StoredRecord[];
  readonly marks: readonly Mark[];
}

/**
 * Campaigns that are being imported. One long transaction would stop all play on SQLite, so a campaign arrives in
 * short ones, and nothing finds it until the last.
 */
export function arrivals(db: Database) {
  return {
    async begin(campaign: NewCampaign): Promise<void> {
      await db
        .insertInto('campaigns')
        .values({ ...campaignRow(campaign), ready: 0 })
        .execute();
    },

    /** Resolves to false if any of them repeats another's id or seq. */
    addEntries: (campaign: string, entries: readonly EntryChange[]): Promise<boolean> =>
      db.transaction().execute(async (transaction) => {
        for (const rows of inChunks(entries.map((entry) => entryRow(campaign, entry.seq, entry)))) {
          const insert = transaction
            .insertInto('entries')
            .values(rows)
            .onConflict((conflict) => conflict.doNothing());
          const { numInsertedOrUpdatedRows } = await insert.executeTakeFirstOrThrow();
          if (Number(numInsertedOrUpdatedRows) < rows.length) return false;
        }
        return true;
      }),

    complete: (campaign: string, { version, records, marks }: Completion): Promise<void> =>
      db.transaction().execute(async (transaction) => {
        for (const rows of inChunks(records.map((record) => recordRow(campaign, record)))) {
          await transaction.insertInto('records').values(rows).execute();
        }
        for (const rows of inChunks(marks.map((mark) => ({ ...mark, campaign })))) {
          await transaction
            .insertInto('marks')
            .values(rows)
            .onConflict((conflict) => conflict.doNothing())
            .execute();
        }
        await transaction.updateTable('campaigns').set({ version, ready: 1 }).where('id', '=', campaign).execute();
      }),

    /** Clears away what a crash left of an import. */
    async prune(now: number): Promise<void> {
      await db
        .deleteFrom('campaigns')
        .where('ready', '=', 0)
        .where('created_at', '<', now - ABANDONED_AFTER_MS)
        .execute();
    },
  };
}
