import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually } from '../../test/support/client.js';
import { onPostgres, testFolder } from '../../test/support/databases.js';
import { findPostgres } from '../../test/support/postgres.js';
import { commandAt, serveAt } from '../../test/support/processes.js';

/** Plays before and after `backUp`, then checks that after `restore` only the first is there, for the same token. */
async function playAround(place, backUp, restore) {
  const server = await serveAt(place);
  const { one } = await server.openTable();
  const kept = await one.action('post', { text: 'Before the backup' });
  await backUp();
  await one.act('post', { text: 'After the backup' });
  await server.stop('SIGKILL');
  await restore();
  await serveAt(place, { port: server.port });
  expect(await one.feed('limit=1')).toMatchObject([{ id: kept.id }]);
}

test('a backup made while the table runs restores it, seats included, even over what a crash left', async () => {
  const place = { data: testFolder() };
  let file;
  async function backUp() {
    ({ file } = JSON.parse((await commandAt(place, 'backup', '--json')).stdout));
    expect(await commandAt(place, 'restore', file)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Stop it/),
    });
    await eventually(() => readdirSync(join(place.data, 'backups')).some((name) => /^daily-.*sqlite$/.test(name)));
  }
  await playAround(place, backUp, async () => expect((await commandAt(place, 'restore', file)).status).toBe(0));
});

onPostgres((newPlace) => {
  test('backup and restore name PostgreSQL’s own commands, which work as given', async () => {
    const place = await newPlace();
    const asAdvised =
      (...args) =>
      async () => {
        const { status, stderr } = await commandAt(place, ...args);
        const [tool, ...rest] = stderr.trim().split('Run: ')[1].replace('DATABASE_URL', place.databaseUrl).split(' ');
        expect(status).toBe(1);
        execFileSync(join(findPostgres(), tool), rest, { cwd: place.data });
      };
    await playAround(place, asAdvised('backup'), asAdvised('restore', 'dracones.dump'));
  });
});
