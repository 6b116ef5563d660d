import type { JournalLine } from './change.ts';
import { withParsedData } from './rows.ts';
import type { Database } from './schema.ts';

export function journal(db: Database) {
  return {
    /** Oldest first. */
    async all(campaign: string): Promise<JournalLine[]> {
      const lines = db.selectFrom('journal').select(['id', 'seq', 'data']).where('campaign', '=', campaign);
      return (await lines.orderBy('seq').execute()).map(withParsedData);
    },
  };
}
