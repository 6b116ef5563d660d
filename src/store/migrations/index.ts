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

async function appliedMigrations({ db }: Engine): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return [];
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  return rows.map(({ name }) => name);
}

/** Brings the database up to date, all or nothing. `beforeUpgrade` runs first if there is older data to lose. */
export async function migrate(
  engine: Engine,
  migrations: Record<string, Migration>,
  beforeUpgrade: () => Promise<unknown>,
): Promise<void> {
  const applied = await appliedMigrations(engine);
  if (applied.some((name) => !Object.hasOwn(migrations, name))) {
    refuse(
      'newer-data',
      'This data was saved by a newer version of Dracones, and was left as it is. Upgrade to open it.',
    );
  }
  if (applied.length === Object.keys(migrations).length) return;
  if (applied.length > 0) await beforeUpgrade();
  const migrator = new Migrator({ db: engine.db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
