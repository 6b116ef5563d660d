import { DEFAULT_MIGRATION_TABLE, type Migration, Migrator, sql } from 'kysely';
import { refuse } from '../../common/refusal.ts';
import type { Engine } from '../engines/engine.ts';
import { firstTables } from './0001-first-tables.ts';

/** Applied in the order of their names. One that has been released never changes. */
export function migrationsFor({ bytesType }: Engine): Record<string, Migration> {
  return {
    '0001-first-tables': { up: (db) => firstTables(db, bytesType) },
  };
}

/** The names of the migrations that the database has had. Refuses one that has had any but these. */
export async function appliedMigrations({ db }: Engine, known: Record<string, Migration>): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return [];
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  if (rows.some(({ name }) => !Object.hasOwn(known, name))) {
    refuse('newer-data', 'This data is from a newer version of Dracones, and was left as it is. Upgrade to open it.');
  }
  return rows.map(({ name }) => name);
}

/** Brings the database up to date, all or nothing. `beforeUpgrade` runs first if there is older data to lose. */
export async function migrate(
  engine: Engine,
  migrations: Record<string, Migration>,
  beforeUpgrade: () => Promise<unknown>,
): Promise<void> {
  const applied = await appliedMigrations(engine, migrations);
  if (applied.length === Object.keys(migrations).length) return;
  if (applied.length > 0) await beforeUpgrade();
  const migrator = new Migrator({ db: engine.db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
