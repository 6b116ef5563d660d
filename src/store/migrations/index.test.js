import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { onBothDatabases, onPostgres, testFolder, testStore } from '../../../test/support/databases.js';
import { openPostgres } from '../engines/postgres.ts';
import { databaseFile, openSqlite } from '../engines/sqlite.ts';
import { openStore } from '../index.ts';
import { migrate, migrationsFor } from './index.ts';

const addTable = (db) => db.schema.createTable('maps').addColumn('id', 'text').execute();

/** Opens the place as a later version would, which has one more migration. */
async function upgrade({ data, databaseUrl }, up, beforeUpgrade = async () => {}) {
  const engine = databaseUrl ? openPostgres(databaseUrl) : openSqlite(databaseFile(data));
  await migrate(engine, { ...migrationsFor(engine), '9999-later': { up } }, beforeUpgrade).finally(() =>
    engine.db.destroy(),
  );
}

onBothDatabases((newPlace) => {
  test('a backup comes before an upgrade, and not before a first start or a plain one', async () => {
    const backUp = vi.fn();
    const fresh = await newPlace();
    await upgrade(fresh, addTable, backUp);
    await upgrade(fresh, addTable, backUp);
    expect(backUp).not.toHaveBeenCalled();

    const used = await newPlace();
    await (await openStore(used)).close();
    await upgrade(used, async () => expect(backUp).toHaveBeenCalledOnce(), backUp);
  });

  test('a migration that fails leaves nothing of itself, so it can run again', async () => {
    const place = await newPlace();
    await (await openStore(place)).close();
    const failing = (db) => addTable(db).then(() => Promise.reject(new Error('halfway')));
    await expect(upgrade(place, failing)).rejects.toThrow('halfway');
    await upgrade(place, addTable);
    await expect(openStore(place)).rejects.toThrow('newer version');
  });
});

test('data from a newer version is refused untouched', async () => {
  const data = testFolder();
  await upgrade({ data }, addTable);
  const before = readFileSync(databaseFile(data));
  await expect(openStore({ data })).rejects.toMatchObject({ refusal: { code: 'newer-data' } });
  expect(readFileSync(databaseFile(data)).equals(before)).toBe(true);
});

onPostgres((newPlace) => {
  test('processes may start together on an empty database', async () => {
    const place = await newPlace();
    const stores = await Promise.all([testStore(place), testStore(place), testStore(place)]);
    expect(await stores[2].campaigns.list()).toEqual([]);
  });
});
