import type { DatabaseSync, SQLInputValue } from 'node:sqlite';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type SqliteStatement,
  type TransactionSettings,
} from 'kysely';
import { withoutNuls } from './engine.ts';
import { minding } from './sqlite-errors.ts';

const CACHED_STATEMENTS = 500;

/** Gives `node:sqlite` the shape that Kysely expects, and prepares each statement once. */
function adapted(database: DatabaseSync): SqliteDatabase {
  const cache = new Map<string, SqliteStatement>();
  const bound = (parameters: readonly unknown[]) => parameters.map(withoutNuls) as SQLInputValue[];

  function prepare(sql: string): SqliteStatement {
    const statement = minding(() => database.prepare(sql));
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => minding(() => statement.all(...bound(parameters))),
      run: (parameters) => minding(() => statement.run(...bound(parameters))),
      iterate: (parameters) => statement.iterate(...bound(parameters)),
    };
  }

  return {
    close: () => database.close(),
    prepare(sql) {
      const statement = cache.get(sql) ?? prepare(sql);
      if (cache.size >= CACHED_STATEMENTS) cache.clear();
      cache.set(sql, statement);
      return statement;
    },
  };
}

class Driver extends SqliteDriver {
  readonly #database: DatabaseSync;

  constructor(database: DatabaseSync) {
    super({ database: adapted(database) });
    this.#database = database;
  }

  /** A writer takes the lock at once: one that asked for it halfway would fail instead of waiting. */
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings) {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'),
    );
  }

  /** On a full disk SQLite has already rolled back, and a second try would hide the cause. */
  override async rollbackTransaction(connection: DatabaseConnection) {
    if (this.#database.isTransaction) await super.rollbackTransaction(connection);
  }
}

class Adapter extends SqliteAdapter {
  /** Without this, a migration that fails stays half applied. */
  override get supportsTransactionalDdl() {
    return true;
  }
}

export function sqliteDialect(database: DatabaseSync): Dialect {
  return {
    createDriver: () => new Driver(database),
    createAdapter: () => new Adapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
