import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { StoreUnavailable } from '../unavailable.ts';
import { withoutNuls } from './engine.ts';

const DISK_FULL = '53100';
/** SQLSTATEs that are not the query's fault: connection, read-only standby, resources, shutdown and system errors. */
const OUTAGE = /^(08|25006|53|57|58)/;

export function connectionSettings(url: string): pg.ClientConfig {
  const types = new pg.TypeOverrides();
  // Times and counts are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return { connectionString: url, types, keepAlive: true, connectionTimeoutMillis: 5000, query_timeout: 60_000 };
}

function asOutage(error: unknown): StoreUnavailable | undefined {
  if (!(error instanceof pg.DatabaseError)) return new StoreUnavailable('database-lost', error);
  if (error.code === DISK_FULL) return new StoreUnavailable('disk-full', error);
  return OUTAGE.test(error.code ?? '') ? new StoreUnavailable('database-lost', error) : undefined;
}

function adapted(client: pg.PoolClient): PostgresPoolClient {
  let outage: StoreUnavailable | undefined;
  async function query(sql: string, parameters: readonly unknown[]) {
    // The rollback that follows an outage would wait in vain, and hide the cause. Closing the connection does its job.
    if (outage) throw outage;
    try {
      return await client.query(sql, parameters.map(withoutNuls));
    } catch (error) {
      outage = asOutage(error);
      throw outage ?? error;
    }
  }
  // Kysely's other form of `query` is for cursors, which the store does not use.
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(outage) };
}

/** A pool for Kysely that tells an outage from a mistake in a query, and outlives it. */
export function postgresPool(url: string): PostgresPool {
  const pool = new pg.Pool(connectionSettings(url));
  // A lost connection fails its next query. Unheard, these events would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return {
    connect: () =>
      pool.connect().then(adapted, (error) => {
        throw new StoreUnavailable('database-lost', error);
      }),
    end: () => pool.end(),
  };
}
