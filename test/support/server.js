import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { DEFAULTS } from '../../src/cli/serve.ts';
import { startServer as serve } from '../../src/server/start.ts';
import { clientOf, HOST_KEY } from './client.js';
import { freePort, removeFolder, scratchFolder } from './scratch.js';

export const COMMAND = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url));
/** A folder with an `index.html`, for tests that should not wait for a build. */
export const SOURCE_PAGE = fileURLToPath(new URL('../../src/web', import.meta.url));

/**
 * A real server in this process, on loopback. `settings` are those of `src/server/settings.ts`. Without `data` it has
 * a folder of its own, which `stop` removes. `logs` holds the lines that it logged.
 */
export async function startServer(settings = {}) {
  const data = settings.data ?? scratchFolder();
  const logs = [];
  const logTo = { write: (line) => logs.push(line) };
  const running = await serve({ ...DEFAULTS, port: 0, rateLimit: 0, hostKey: HOST_KEY, logTo, ...settings, data });
  async function stop() {
    await running.stop();
    if (!settings.data) removeFolder(data);
  }
  return { ...clientOf(running.own), ...running, data, logs, stop };
}

/** `dracones serve` as a process of its own, for tests that signal it or cap its memory. `output()` is all it printed. */
export async function spawnServer({ data, port, args = [], env = {}, node = [], command = COMMAND }) {
  port ??= await freePort();
  const child = spawn(process.execPath, [...node, command, 'serve', '--port', port, '--data', data, ...args], {
    env: { ...process.env, DRACONES_HOST_KEY: HOST_KEY, DRACONES_RATE_LIMIT: '0', ...env },
  });
  const printed = [];
  const output = () => Buffer.concat(printed).toString();
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => printed.push(chunk));
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'close').finally(() => process.off('exit', kill));

  while (!output().includes('Ctrl+C')) {
    if (child.exitCode !== null || child.signalCode !== null) throw new Error(`The server did not start:\n${output()}`);
    await sleep(20);
  }
  async function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return (await exited)[0];
  }
  return { ...clientOf(`http://127.0.0.1:${port}`), port, data, pid: child.pid, output, stop };
}
