import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, HOST_KEY } from '../../test/support/client.js';
import { testFolder } from '../../test/support/databases.js';
import { COMMAND, spawnServer } from '../../test/support/server.js';
import { banner } from './banner.ts';

async function serving(options) {
  const server = await spawnServer({ data: testFolder(), ...options });
  onTestFinished(() => server.stop());
  return server;
}

test('the printed host’s link holds a key that creates campaigns', async () => {
  const server = await serving({ env: { DRACONES_HOST_KEY: '' } });
  const [, token] = server.output().match(`${server.url}/host#(\\S+)`);
  const body = { name: 'First', game: 'story-d20', gm: 'Me' };
  expect((await server.request('POST', '/api/campaigns', { token, body })).status).toBe(201);
  expect(server.output()).toContain('--host 0.0.0.0');
});

test('on a network, the banner gives the address for players with a QR code', () => {
  const text = banner({
    own: 'http://127.0.0.1:4747',
    shared: 'http://192.168.1.5:4747',
    hostKey: 'key',
    keptIn: 'data',
  });
  expect(text).toContain('http://127.0.0.1:4747/host#key');
  expect(text.split('http://192.168.1.5:4747')[1].split('\n').length).toBeGreaterThan(12);
});

test('on SIGTERM a request under way is finished, sockets are told to come back, and the exit is clean', async () => {
  const server = await serving();
  const { gm, one } = await server.openTable('story-d20');
  const socket = await one.listen();
  const headers = { authorization: `Bearer ${gm.token}`, 'content-type': 'application/json', expect: '100-continue' };
  const slow = httpRequest(`${server.url}${gm.path}/actions`, { method: 'POST', headers });
  await once(slow, 'continue');

  const exited = server.stop();
  expect(await socket.closed).toBe(1012);
  await eventually(() =>
    fetch(`${server.url}/healthz`).then(
      () => false,
      () => true,
    ),
  );
  slow.end(JSON.stringify({ type: 'post', text: 'Last words' }));
  expect((await once(slow, 'response'))[0].resume().statusCode).toBe(200);
  expect(await exited).toBe(0);
  expect(server.output()).not.toContain(HOST_KEY);

  const again = await serving({ data: server.data });
  expect(JSON.stringify(await again.seatAt(one.credentials).feed())).toContain('Last words');
});

test('a taken port and bad options each get one sentence', async () => {
  const { port } = await serving();
  for (const [option, value, sentence] of [
    ['--port', port, /in use/],
    ['--port', 'eighty', /whole number/],
    ['--public-url', 'https://example.org/table', /no path/],
    ['--trust-proxy', 'my proxy', /--trust-proxy/],
  ]) {
    const args = [COMMAND, 'serve', '--data', testFolder(), '--port', 0, option, value];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 30_000 });
    expect([1, 2]).toContain(status);
    expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(sentence)]);
  }
});
