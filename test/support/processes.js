import { execFile } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { COMMAND, spawnServer } from './server.js';

const databaseArgs = ({ databaseUrl }) => (databaseUrl ? ['--database-url', databaseUrl] : []);

/** `dracones serve` on a place from `databases.js`, killed when the test ends. */
export async function serveAt(place, options) {
  const server = await spawnServer({ data: place.data, args: databaseArgs(place), ...options });
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

/** Runs `dracones` while this process goes on, since a server in it may have to answer. */
export function command(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [COMMAND, ...args], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export const commandAt = (place, ...args) => command(...args, '--data', place.data, ...databaseArgs(place));
