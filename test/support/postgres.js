import { execFile } from 'node:child_process';
import { chownSync, globSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { onPath } from './programs.js';
import { freePort, removeFolder, scratchFolder } from './scratch.js';

const run = promisify(execFile);

/** The folder of PostgreSQL's server programs: on PATH, or where Debian keeps them. */
export function findPostgres() {
  const initdb = onPath('initdb') ?? globSync('/usr/lib/postgresql/*/bin/initdb').at(-1);
  return initdb && dirname(realpathSync(initdb));
}

/** PostgreSQL refuses to run as root. */
async function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag) => Number((await run('id', [flag, 'nobody'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

/** A PostgreSQL of the tests' own, on loopback, in a scratch folder. */
export async function startPostgres({ fsync = false } = {}) {
  if (!findPostgres()) throw new Error('These tests need PostgreSQL. Install it, with initdb on PATH.');
  const folder = scratchFolder();
  const user = await unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const tool = (name, ...args) => run(join(findPostgres(), name), ['-D', folder, ...args], { ...user, cwd: folder });
  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=${fsync}`;
  const postgres = {
    url: `postgres://dracones@127.0.0.1:${port}/postgres`,
    start: () => tool('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', settings, 'start'),
    crash: () => tool('pg_ctl', '-w', '-m', 'immediate', 'stop'),
    remove: () => postgres.crash().finally(() => removeFolder(folder)),
  };
  await tool('initdb', '-U', 'dracones', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await postgres.start();
  return postgres;
}
