import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { change, withCampaigns } from '../../test/support/changes.js';
import { onPostgres, testFolder, testStore } from '../../test/support/databases.js';
import { groupCommits } from './commit.ts';
import { databaseFile, openSqlite } from './engines/sqlite.ts';

test('a full disk fails the commit with its cause, and the same commit works once there is room', async () => {
  const data = testFolder();
  const store = await withCampaigns(await testStore({ data }), 'a');
  const engine = openSqlite(databaseFile(data));
  onTestFinished(() => engine.db.destroy());
  const { commit } = groupCommits(engine);
  const large = change('a', 1, { records: [{ kind: 'handout', id: 'tome', data: 'x'.repeat(100_000) }] });

  await sql`pragma max_page_count = 1`.execute(engine.db);
  await expect(commit(large)).rejects.toMatchObject({ name: 'StoreUnavailable', code: 'disk-full' });
  expect(await store.campaigns.version('a')).toBe(0);
  await sql`pragma max_page_count = 10000`.execute(engine.db);
  expect(await commit(large)).toBe(true);
});

onPostgres((newPlace, postgres) => {
  test('a lost database fails each call with its cause; when it is back, calls and watching go on', async () => {
    const place = await newPlace();
    const [store, other] = [await withCampaigns(await testStore(place), 'a', 'own'), await testStore(place)];
    const heard = [];
    await store.watch(
      (campaign) => heard.push(campaign),
      () => heard.push('reconnected'),
    );

    await postgres.crash();
    const lost = { name: 'StoreUnavailable', code: 'database-lost' };
    await expect(store.commit(change('a', 1))).rejects.toMatchObject(lost);
    await expect(store.campaigns.load('a')).rejects.toMatchObject(lost);
    await expect(testStore(place)).rejects.toThrow(/^Cannot open the PostgreSQL database: .*ECONNREFUSED/);

    await postgres.start();
    await expect.poll(() => heard, { timeout: 10_000 }).toEqual(['reconnected']);
    expect([await store.commit(change('own', 1)), await other.commit(change('a', 1))]).toEqual([true, true]);
    await expect.poll(() => heard, { timeout: 10_000 }).toEqual(['reconnected', 'a']);
  });
});
