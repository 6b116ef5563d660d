import { execFile } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { COMMAND, spawnServer } from './server.js';

/** `dracones serve` on a place from `databases.js`, killed when the test ends. */
export async function serveAt({ data, databaseUrl }, options) {
  const server = await spawnServer({ data, args: databaseUrl ? ['--database-url', databaseUrl] : [], ...options });
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

/** Runs a command on such a place, while this process goes on. */
export function commandAt({ data, databaseUrl }, ...args) {
  const place = ['--data', data, ...(databaseUrl ? ['--database-url', databaseUrl] : [])];
  return new Promise((resolve) => {
    execFile(process.execPath, [COMMAND, ...args, ...place], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}
