import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import { Refused, refuse } from '../common/refusal.ts';
import type { Engine } from './engines/engine.ts';
import { databaseFile, openSqlite } from './engines/sqlite.ts';
import { migrate, migrationsFor } from './migrations/index.ts';
import { StoreUnavailable } from './unavailable.ts';

export interface StoreOptions {
  /** The folder of the SQLite database and its backups. */
  readonly data: string;
  /** A PostgreSQL database, to use instead. */
  readonly databaseUrl?: string;
}

async function connect({ data, databaseUrl }: StoreOptions): Promise<Engine> {
  if (databaseUrl) return (await import('./engines/postgres.ts')).openPostgres(databaseUrl);
  const file = databaseFile(data);
  // Both are for their owner alone.
  mkdirSync(data, { recursive: true, mode: 0o700 });
  if (!existsSync(file)) appendFileSync(file, '', { mode: 0o600 });
  return openSqlite(file);
}

/** Whoever opens the store is the host, who needs the cause that players are spared, such as a wrong password. */
function explain(error: unknown, { data, databaseUrl }: StoreOptions): never {
  const unavailable = error instanceof StoreUnavailable;
  if (error instanceof Refused || (unavailable && error.code === 'database-damaged')) throw error;
  const cause = unavailable ? error.cause : error;
  // A name with several addresses fails with an error for each, and no message of its own.
  const [first] = cause instanceof AggregateError ? cause.errors : [cause];
  refuse(
    'cannot-open',
    `Cannot open ${databaseUrl ? 'the PostgreSQL database' : databaseFile(data)}: ${first.message}.`,
  );
}

export async function openEngine(options: StoreOptions, beforeUpgrade: () => Promise<void>): Promise<Engine> {
  let engine: Engine | undefined;
  try {
    engine = await connect(options);
    await migrate(engine, migrationsFor(engine), beforeUpgrade);
    return engine;
  } catch (error) {
    await engine?.db.destroy();
    return explain(error, options);
  }
}
