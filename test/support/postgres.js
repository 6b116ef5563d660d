import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, globSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);

/** The folder of PostgreSQL's server programs: on PATH, or where Debian keeps them. */
export function findPostgres() {
  const folders = [...process.env.PATH.split(delimiter), ...globSync('/usr/lib/postgresql/*/bin')];
  return folders.find((folder) => existsSync(join(folder, 'initdb')));
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
async function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag) => Number((await run('id', [flag, 'nobody'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

/** A PostgreSQL of the tests' own, on loopback, in a scratch folder. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'dracones-postgres-'));
  const user = await unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const tool = (name, ...args) => run(join(findPostgres(), name), ['-D', folder, ...args], { ...user, cwd: folder });
  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off`;
  const postgres = {
    url: `postgres://dracones@127.0.0.1:${port}/postgres`,
    start: () => tool('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', settings, 'start'),
    crash: () => tool('pg_ctl', '-w', '-m', 'immediate', 'stop'),
    remove: () => postgres.crash().finally(() => rmSync(folder, { recursive: true, force: true })),
  };
  await tool('initdb', '-U', 'dracones', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await postgres.start();
  return postgres;
}
