import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { freePort, removeFolder, scratchFolder } from '../../test/support/scratch.js';

/** Starts a server in a process of its own, on loopback, with an empty folder. Both sides get the same light clients. */
export async function launch(script, argsFor, env) {
  const [port, data] = [await freePort(), scratchFolder()];
  const origin = `http://127.0.0.1:${port}`;
  const child = fork(script, argsFor(port, data), {
    execArgv: [...process.execArgv, '--expose-gc', '--import', import.meta.resolve('./probe.mjs')],
    env: { ...process.env, NODE_ENV: 'production', ...env },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  child.on('exit', () => {
    if (!child.killed) throw new Error(`${script} ended by itself`);
  });
  while (!(await fetch(origin).catch(() => false))) await sleep(50);
  const agent = new Agent({ keepAlive: true });

  return {
    origin,
    data,

    async post(path, body, headers) {
      const sent = request({
        port,
        host: '127.0.0.1',
        path,
        method: 'POST',
        agent,
        headers: { 'content-type': 'application/json', ...headers },
      });
      const [response] = await once(sent.end(JSON.stringify(body)), 'response');
      const answer = await json(response);
      if (response.statusCode >= 400) throw new Error(JSON.stringify(answer));
      return { ...answer, cookie: response.headers['set-cookie']?.[0].split(';')[0] };
    },

    socket: (path, headers) => new WebSocket(`ws://127.0.0.1:${port}${path}`, { headers, perMessageDeflate: false }),

    /** Its memory and CPU time so far, after collecting garbage if asked. */
    async usage(collect = false) {
      child.send(collect);
      return (await once(child, 'message'))[0];
    },

    async stop() {
      child.kill();
      await once(child, 'exit');
      removeFolder(data);
    },
  };
}

export const SEATS = 5;

/** Waits for one thing to have reached every seat of a table. */
export function arrivals() {
  let missing, resolve;
  return {
    expect() {
      missing = SEATS;
      return new Promise((arrived) => {
        resolve = arrived;
      });
    },
    count() {
      if (--missing === 0) resolve();
    },
  };
}
