import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { change, entry, withCampaigns } from '../../test/support/changes.js';
import { testFolder, testStore } from '../../test/support/databases.js';
import { backUp } from './backups.ts';
import { databaseFile } from './engines/sqlite.ts';
import { openStore } from './index.ts';
import { restore } from './restore.ts';

const refusal = (code) => ({ refusal: { code } });

/** A stopped table at version 2, and a backup of it at version 1. */
async function playedOn() {
  const data = testFolder();
  const store = await withCampaigns(await openStore({ data }), 'a');
  await store.commit(change('a', 1));
  const backup = await backUp(data);
  await store.commit(change('a', 2));
  await store.close();
  return { data, backup };
}

const versionIn = async (data) => (await testStore({ data })).campaigns.version('a');

test('a backup made during play is one whole moment of it, and restores on another machine', async () => {
  const data = testFolder();
  const store = await withCampaigns(await testStore({ data }), 'a');
  let version = 0;
  const play = () => store.commit(change('a', ++version, { entries: [entry(version, { data: 'x'.repeat(50_000) })] }));
  while (version < 20) await play();
  let backup;
  const saving = backUp(data).then((file) => {
    backup = file;
  });
  while (!backup) await Promise.race([saving, play()]);

  const elsewhere = join(testFolder(), 'new');
  await restore(elsewhere, backup);
  const restored = await testStore({ data: elsewhere });
  const saved = await restored.campaigns.version('a');
  expect(saved).toBeGreaterThanOrEqual(20);
  expect(await restored.entries.page({ campaign: 'a', limit: version })).toHaveLength(saved);
  expect(statSync(backup).mode & 0o077).toBe(0);
});

test('one backup is made each day, the last seven are kept, and those made by hand stay', async () => {
  const data = testFolder();
  const { backups } = await testStore({ data });
  await backUp(data);
  for (let hour = 0; hour < 10 * 24; hour += 12) await backups.daily(new Date(Date.UTC(2025, 5, 1, hour)));
  for (let upgrades = 0; upgrades < 2; upgrades++) await backups.beforeUpgrade();

  const names = readdirSync(join(data, 'backups'));
  const days = ['04', '05', '06', '07', '08', '09', '10'];
  expect(names.slice(0, 7)).toEqual(days.map((day) => `daily-2025-06-${day}T000000Z.sqlite`));
  expect(names.slice(7, 9)).toEqual([expect.stringMatching(/^manual-/), expect.stringMatching(/^upgrade-/)]);
});

test('a backup needs a table, and never overwrites a file', async () => {
  await expect(backUp(testFolder())).rejects.toMatchObject(refusal('no-data'));
  const { data } = await playedOn();
  await expect(backUp(data, databaseFile(data))).rejects.toMatchObject(refusal('file-exists'));
});

test('restoring keeps what it replaces, so that it can be taken back', async () => {
  const { data, backup } = await playedOn();
  const replaced = await restore(data, backup);
  expect(await versionIn(data)).toBe(1);
  const elsewhere = testFolder();
  await restore(elsewhere, replaced);
  expect(await versionIn(elsewhere)).toBe(2);
});

test('a damaged database says so, and restoring mends it', async () => {
  const { data, backup } = await playedOn();
  writeFileSync(databaseFile(data), 'rubbish '.repeat(1000));
  await expect(openStore({ data })).rejects.toThrow('dracones restore');
  await restore(data, backup);
  expect(await versionIn(data)).toBe(1);
});

test('restoring is refused while the table runs', async () => {
  const { data, backup } = await playedOn();
  expect(await versionIn(data)).toBe(2);
  await expect(restore(data, backup)).rejects.toMatchObject(refusal('table-running'));
});

test.each([
  ['empty', () => ''],
  ['not a database', () => 'Dear diary, '.repeat(500)],
  ['cut off', (bytes) => bytes.subarray(0, bytes.length / 2)],
])('a backup that is %s is refused, and nothing changes', async (_, damage) => {
  const { data, backup } = await playedOn();
  writeFileSync(backup, damage(readFileSync(backup)));
  await expect(restore(data, backup)).rejects.toMatchObject(refusal('bad-backup'));
  expect(readdirSync(data)).toEqual(['backups', 'dracones.sqlite']);
  expect(await versionIn(data)).toBe(2);
});
