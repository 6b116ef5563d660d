import { sql } from 'kysely';
import type { Change } from './change.ts';
import type { Engine } from './engines/engine.ts';
import { entryRow, inChunks, recordRow } from './rows.ts';
import type { Database } from './schema.ts';

// Each table gets one statement for all the changes, since a round trip to PostgreSQL costs more than a row.

/** Writes those of the changes that follow their campaign's stored version, and returns them. One change per campaign. */
export async function writeChanges(engine: Engine, db: Database, changes: readonly Change[]): Promise<Change[]> {
  const current = await advanceVersions(engine, db, changes);
  if (current.length === 0) return current;
  await writeRecords(db, current);
  await writeEntries(db, current);
  await writeJournals(db, current);
  await writeAnswers(db, current);
  await writeNotices(db, current);
  await engine.announce(
    db,
    current.map(({ campaign }) => campaign),
  );
  return current;
}

async function advanceVersions({ lockRows }: Engine, db: Database, changes: readonly Change[]): Promise<Change[]> {
  const ids = changes.map(({ campaign }) => campaign);
  // Locking in one order keeps two processes from deadlocking.
  const stored = await db
    .selectFrom('campaigns')
    .select(['id', 'version', 'wake_at'])
    .where('id', 'in', ids)
    .orderBy('id')
    .modifyEnd(lockRows)
    .execute();
  const campaigns = new Map(stored.map((row) => [row.id, row]));
  const current = changes.filter(({ campaign, version }) => campaigns.get(campaign)?.version === version - 1);
  if (current.length === 0) return current;

  const currentIds = current.map(({ campaign }) => campaign);
  await db.updateTable('campaigns').set({ version: sql`version + 1` }).where('id', 'in', currentIds).execute();
  for (const { campaign, wakeAt } of current) {
    if (campaigns.get(campaign)?.wake_at === wakeAt) continue;
    await db.updateTable('campaigns').set({ wake_at: wakeAt }).where('id', '=', campaign).execute();
  }
  return current;
}

async function writeRecords(db: Database, changes: readonly Change[]): Promise<void> {
  const rows = changes.flatMap(({ campaign, records }) => records.map((record) => recordRow(campaign, record)));
  for (const { data, ...key } of rows) {
    if (data === 'null')
      await db
        .deleteFrom('records')
        .where((row) => row.and(key))
        .execute();
  }
  for (const chunk of inChunks(rows.filter(({ data }) => data !== 'null'))) {
    await db
      .insertInto('records')
      .values(chunk)
      .onConflict((conflict) => conflict.columns(['campaign', 'kind', 'id']).doUpdateSet({ data: sql`excluded.data` }))
      .execute();
  }
}

async function writeEntries(db: Database, changes: readonly Change[]): Promise<void> {
  const rows = changes.flatMap(({ campaign, version, entries }) =>
    entries.map((entry) => entryRow(campaign, version, entry)),
  );
  for (const chunk of inChunks(rows)) {
    await db
      .insertInto('entries')
      .values(chunk)
      .onConflict((conflict) =>
        conflict.columns(['id', 'campaign']).doUpdateSet({
          version: sql`excluded.version`,
          scene: sql`excluded.scene`,
          words: sql`excluded.words`,
          data: sql`excluded.data`,
          basis: sql`coalesce(excluded.basis, entries.basis)`,
        }),
      )
      .execute();
  }
}

async function writeJournals(db: Database, changes: readonly Change[]): Promise<void> {
  const rows = changes.flatMap(({ campaign, journal }) =>
    journal.map(({ id, seq, data }) => ({ campaign, id, seq, data: JSON.stringify(data) })),
  );
  for (const chunk of inChunks(rows)) {
    await db
      .insertInto('journal')
      .values(chunk)
      .onConflict((conflict) => conflict.columns(['campaign', 'seq']).doUpdateSet({ data: sql`excluded.data` }))
      .execute();
  }
  const forgotten = changes.flatMap(({ campaign, forgetJournalBefore: seq }) =>
    seq === undefined ? [] : [sql`(campaign = ${campaign} and seq < ${seq})`],
  );
  if (forgotten.length > 0) await sql`delete from journal where ${sql.join(forgotten, sql` or `)}`.execute(db);
}

async function writeAnswers(db: Database, changes: readonly Change[]): Promise<void> {
  const rows = changes.flatMap(({ campaign, answer }) =>
    answer ? [{ campaign, key: JSON.stringify(answer.key), at: answer.at, data: JSON.stringify(answer.data) }] : [],
  );
  if (rows.length > 0) await db.insertInto('answers').values(rows).execute();
}

async function writeNotices(db: Database, changes: readonly Change[]): Promise<void> {
  const rows = changes.flatMap(({ campaign, version, notices }) =>
    notices.map((data, place) => ({ campaign, seq: version, place, data: JSON.stringify(data) })),
  );
  for (const chunk of inChunks(rows)) await db.insertInto('notices').values(chunk).execute();
}
