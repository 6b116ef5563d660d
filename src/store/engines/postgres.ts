import { randomUUID } from 'node:crypto';
import { Kysely, PostgresDialect, sql } from 'kysely';
import type { Database } from '../schema.ts';
import type { Engine } from './engine.ts';
import { listen } from './postgres-listener.ts';
import { postgresPool } from './postgres-pool.ts';

const CHANNEL = 'dracones';

export function openPostgres(url: string): Engine {
  const open = (): Database => new Kysely({ dialect: new PostgresDialect({ pool: postgresPool(url) }) });
  // Starts each payload, so that a process can pass over its own.
  const sender = randomUUID();

  return {
    db: open(),
    bytesType: 'bytea',
    placeIn: sql`strpos`,
    lockRows: sql`for no key update`,

    async announce(transaction, campaigns) {
      const payloads = campaigns.map((campaign) => sender + campaign);
      await sql`select pg_notify(${CHANNEL}, payload) from unnest(${payloads}::text[]) as payload`.execute(transaction);
    },

    watch: ({ onChange, onReconnect }) =>
      listen(url, CHANNEL, {
        onReconnect,
        onPayload(payload) {
          if (!payload.startsWith(sender)) onChange(payload.slice(sender.length));
        },
      }),

    openReader: open,
  };
}
