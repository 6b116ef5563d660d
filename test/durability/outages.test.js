import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { databaseFile } from '../../src/store/engines/sqlite.ts';
import { eventually } from '../support/client.js';
import { onPostgres, testFolder } from '../support/databases.js';
import { Load } from '../support/load.js';
import { serveAt } from '../support/processes.js';
import { onPath } from '../support/programs.js';

// Filling a real disk needs root. A cap on the size of the server's files makes its writes fail in the same places.
test.runIf(onPath('prlimit'))(
  'a disk that takes no more gives a clear error, and play resumes when it does',
  async () => {
    const data = testFolder();
    const server = await serveAt({ data });
    const capFiles = (bytes) => execFileSync('prlimit', ['--pid', `${server.pid}`, `--fsize=${bytes}:`]);
    const { gm } = await server.openTable('story-d20');
    const load = new Load();

    capFiles(statSync(`${databaseFile(data)}-wal`).size + 300_000);
    for (const response of await load.untilStopped(gm)) {
      expect(response).toMatchObject({ status: 503, json: { detail: expect.stringMatching(/disk.*full/) } });
    }
    expect(load.answered.size).toBeGreaterThan(0);
    await load.check(gm);

    capFiles('unlimited');
    await load.sendUnansweredAgain(gm);
    await server.stop('SIGKILL');
    await serveAt({ data }, { port: server.port });
    await load.check(gm);
  },
);

onPostgres((newPlace, postgres) => {
  test('a database lost under load gives a clear error, and play and pushes resume when it is back', async () => {
    const server = await serveAt(await newPlace());
    const { gm } = await server.openTable('story-d20');
    const socket = await gm.listen();
    const load = new Load();
    const playing = load.untilStopped(gm);
    await eventually(() => load.answered.size > 10);

    await postgres.crash();
    for (const response of await playing)
      expect(response).toMatchObject({ status: 503, json: { code: 'database-lost' } });
    await postgres.start();

    await load.check(gm);
    await load.sendUnansweredAgain(gm);
    await load.check(gm);
    await socket.settled();
    const pushed = socket.messages.flatMap((text) => JSON.parse(text).entries ?? []).map(({ id }) => id);
    expect(pushed.sort()).toEqual([...load.answered.values()].sort());
  });
});
