import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';
import { openStore } from '../../src/store/index.ts';
import { findPostgres, startPostgres } from './postgres.js';
import { removeFolder, scratchFolder } from './scratch.js';

/** A folder that lasts as long as the current test. */
export function testFolder() {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** A store that closes when the current test ends. */
export async function testStore(place = { data: testFolder() }) {
  const store = await openStore(place);
  onTestFinished(store.close);
  return store;
}

/**
 * Runs tests against a PostgreSQL of their own. `tests` gets `newPlace`, which makes an empty database and gives the
 * options that open it, and the server, to crash and start. Without PostgreSQL they are skipped, but fail under CI.
 */
export function onPostgres(tests) {
  describe.skipIf(!findPostgres() && !process.env.CI)('on PostgreSQL', () => {
    const postgres = {};
    beforeAll(async () => void Object.assign(postgres, await startPostgres()));
    afterAll(() => postgres.remove?.());

    tests(async () => {
      const name = randomUUID();
      const client = new pg.Client(postgres.url);
      await client.connect();
      await client.query(`create database "${name}"`).finally(() => client.end());
      return { data: testFolder(), databaseUrl: new URL(name, postgres.url).href };
    }, postgres);
  });
}

export function onBothDatabases(tests) {
  describe('on SQLite', () => tests(async () => ({ data: testFolder() })));
  onPostgres(tests);
}
