import { existsSync } from 'node:fs';
import { copyFile, mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import { refuse } from '../common/refusal.ts';
import { backupPath } from './backups.ts';
import { DatabaseSync } from './engines/node-sqlite.ts';
import { databaseFile, openSqlite } from './engines/sqlite.ts';
import { minding } from './engines/sqlite-errors.ts';
import { appliedMigrations, migrationsFor } from './migrations/index.ts';
import { StoreUnavailable } from './unavailable.ts';

/** A log left beside another database would be replayed into it, so these go wherever their database goes. */
const SUFFIXES = ['', '-wal', '-shm'];

const isBecause = (error: unknown, code: StoreUnavailable['code']) =>
  error instanceof StoreUnavailable && error.code === code;

function isInUse(file: string): boolean {
  const database = new DatabaseSync(file);
  try {
    minding(() => database.exec('pragma locking_mode = exclusive; begin exclusive; commit'));
    return false;
  } catch (error) {
    // A damaged database is no reason to stop: it is the usual reason to restore.
    return isBecause(error, 'database-busy');
  } finally {
    database.close();
  }
}

async function isSound(file: string): Promise<boolean> {
  try {
    const engine = openSqlite(file);
    try {
      const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check`.execute(engine.db);
      return rows[0]?.integrity_check === 'ok' && (await appliedMigrations(engine, migrationsFor(engine))).length > 0;
    } finally {
      await engine.db.destroy();
    }
  } catch (error) {
    if (isBecause(error, 'database-damaged')) return false;
    throw error;
  }
}

/** Puts a backup in the database's place, and returns where the database that it replaced was kept, if there was one. */
export async function restore(data: string, backup: string): Promise<string | undefined> {
  const file = databaseFile(data);
  const incoming = `${file}.incoming`;
  const replaced = existsSync(file) ? backupPath(data, 'replaced') : undefined;
  if (replaced && isInUse(file)) refuse('table-running', 'The table is running. Stop it, then restore.');
  await mkdir(dirname(backupPath(data, 'replaced')), { recursive: true, mode: 0o700 });
  try {
    await copyFile(backup, incoming);
    const copied = await open(incoming, 'r+');
    await copied.sync().finally(() => copied.close());
    if (!(await isSound(incoming))) refuse('bad-backup', `${backup} is damaged or is no backup. Nothing was changed.`);
    for (const suffix of SUFFIXES.filter((suffix) => existsSync(file + suffix))) {
      await (replaced ? rename(file + suffix, replaced + suffix) : rm(file + suffix));
    }
    await rename(incoming, file);
  } finally {
    for (const suffix of SUFFIXES) await rm(incoming + suffix, { force: true });
  }
  return replaced;
}
