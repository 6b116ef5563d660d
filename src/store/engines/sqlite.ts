import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { refuse } from '../../common/refusal.ts';
import type { Engine } from './engine.ts';
import { backup, DatabaseSync } from './node-sqlite.ts';
import { sqliteDialect } from './sqlite-dialect.ts';
import { minding, rethrow } from './sqlite-errors.ts';

const WAIT_FOR_LOCK_MS = 5000;
const WATCH_EVERY_MS = 500;
/** A copy made in several steps starts again whenever someone plays between two of them. */
const ALL_PAGES = 2 ** 31 - 1;

const SETTINGS = [
  // A commit is on the disk itself when it returns, on macOS too.
  'journal_mode = wal',
  'synchronous = full',
  'fullfsync = on',
  // Busy tables change the same pages again and again: keep them in 16 MB of memory, and copy them back every 32 MB.
  'cache_size = -16000',
  'wal_autocheckpoint = 8000',
  'temp_store = memory',
  `journal_size_limit = ${64 * 2 ** 20}`,
];

export const databaseFile = (data: string) => join(data, 'dracones.sqlite');

export function requireDatabase(data: string): void {
  if (!existsSync(databaseFile(data))) refuse('no-data', `There is no table in ${data}. Name its folder with --data.`);
}

const connect = (file: string, readOnly = false) =>
  minding(() => new DatabaseSync(file, { readOnly, timeout: WAIT_FOR_LOCK_MS }));

/** Copies one moment of a database that may be in use, on another thread. */
export async function copyDatabase(file: string, target: string): Promise<void> {
  const source = connect(file);
  await backup(source, target, { rate: ALL_PAGES })
    .catch(rethrow)
    .finally(() => source.close());
}

export function openSqlite(file: string): Engine {
  const database = connect(file);
  minding(() => database.exec(SETTINGS.map((setting) => `pragma ${setting};`).join('')));

  return {
    db: new Kysely({ dialect: sqliteDialect(database) }),
    bytesType: 'blob',
    placeIn: sql`instr`,
    // A transaction that writes holds the whole file.
    lockRows: sql``,
    announce: async () => {},

    async watch({ onReconnect }) {
      // This number moves only when another connection commits, and does not say what changed.
      const dataVersion = database.prepare('pragma data_version');
      let seen = dataVersion.get()?.data_version;
      const timer = setInterval(() => {
        const before = seen;
        try {
          seen = dataVersion.get()?.data_version;
        } catch {
          return; // The disk's trouble is reported to whoever acts next.
        }
        if (seen !== before) onReconnect();
      }, WATCH_EVERY_MS).unref();
      return async () => clearInterval(timer);
    },

    openReader: () => new Kysely({ dialect: sqliteDialect(connect(file, true)) }),
  };
}
