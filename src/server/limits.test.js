import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { connect } from 'node:net';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { eventually } from '../../test/support/client.js';
import { removeFolder, scratchFolder } from '../../test/support/scratch.js';
import { spawnServer, startServer } from '../../test/support/server.js';
import { LIMITS } from './limits.ts';

const LONGEST_POST = 'word '.repeat(20_000);

describe('under a heap of 160 MB', () => {
  let server;
  beforeAll(async () => {
    server = await spawnServer({ data: scratchFolder(), node: ['--max-old-space-size=160'] });
  });
  afterAll(() => server.stop().then(() => removeFolder(server.data)));

  /** Begins a request whose body is yet to come. */
  function begin(seat, tail, bytes) {
    const headers = {
      authorization: `Bearer ${seat.token}`,
      'content-type': 'application/json',
      'content-length': bytes,
    };
    const request = httpRequest(`${server.url}${seat.path}${tail}`, { method: 'POST', headers, agent: false });
    request.on('error', () => {}).flushHeaders();
    onTestFinished(() => void request.destroy());
    return request;
  }

  /** A WebSocket by hand, which reads only when it is told to. */
  function bareSocket({ path, token }) {
    const socket = connect(server.port, '127.0.0.1').on('error', () => {});
    const lines = [
      `GET ${path}/live HTTP/1.1`,
      'Host: localhost',
      'Connection: Upgrade',
      'Upgrade: websocket',
      `Authorization: Bearer ${token}`,
    ];
    socket.write(
      [...lines, 'Sec-WebSocket-Version: 13', `Sec-WebSocket-Key: ${btoa('sixteen letters.')}`, '', ''].join('\r\n'),
    );
    return socket;
  }

  test('a post may have 100,000 characters and no more', async () => {
    const { gm } = await server.openTable('story-d20');
    expect((await gm.send('post', { text: LONGEST_POST })).ok).toBe(true);
    expect((await gm.send('post', { text: `${LONGEST_POST}!` })).json).toMatchObject({
      field: 'text',
      detail: expect.stringContaining('100,000'),
    });
  });

  test('a body that is too large, or a stranger’s, is refused before it is sent', async () => {
    const { gm } = await server.openTable('story-d20');
    const statusOf = async (request) => (await once(request, 'response'))[0].statusCode;
    expect(await statusOf(begin(gm, '/actions', 2 ** 31))).toBe(413);
    expect(await statusOf(begin({ ...gm, token: 'unknown' }, '/actions', 1000))).toBe(404);
  });

  test('bodies that are within the limit but built to be costly are refused', async () => {
    const { gm } = await server.openTable('story-d20');
    const many = (item) => `[${`${item},`.repeat(Math.floor((LIMITS.actionBytes - 100) / (item.length + 1)))}${item}]`;
    const deep = '['.repeat(LIMITS.actionBytes / 2 - 100) + ']'.repeat(LIMITS.actionBytes / 2 - 100);
    for (const value of [many('{}'), many('0'), many('""'), deep]) {
      for (const start of [
        '"type":"fight.start","fighters"',
        '"type":"roll","dice"',
        '"type":"character.import","file"',
      ]) {
        const headers = { 'content-type': 'application/json' };
        const { status } = await gm.request('POST', '/actions', { body: `{${start}:${value}}`, headers });
        expect(Math.floor(status / 100)).toBe(4);
      }
    }
  });

  test('a seat can have only so much under way, while play goes on', async () => {
    const { gm, one } = await server.openTable('story-d20');
    const stalled = Array.from({ length: LIMITS.bodiesUnderWay.seat / LIMITS.actionBytes }, () =>
      begin(one, '/actions', LIMITS.actionBytes),
    );
    await eventually(async () => (await one.send('post', { text: LONGEST_POST })).status === 429);
    expect((await one.send('roll', { notation: '1d6' })).ok).toBe(true);
    expect((await gm.send('post', { text: LONGEST_POST })).ok).toBe(true);
    for (const request of stalled) request.destroy();
    await eventually(async () => (await one.send('post', { text: LONGEST_POST })).ok);
  });

  test('a reader that stops reading is dropped, and the others miss nothing', async () => {
    const { gm, one, two } = await server.openTable('story-d20');
    const [stuck, keen] = [bareSocket(one), await two.listen()];
    await once(stuck, 'data');
    stuck.pause();
    // Far more than the system's own buffers hold.
    const posts = 150;
    for (let count = 0; count < posts; count++) await gm.act('post', { text: LONGEST_POST });
    await keen.settled();
    expect(keen.messages).toHaveLength(posts);
    await new Promise((resolve) => stuck.on('close', resolve).resume());
    expect(stuck.bytesRead).toBeLessThan((posts * LONGEST_POST.length) / 2);
  });

  test('a seat that asks for long pages and reads none of them is refused more, while others read on', async () => {
    const { gm, one, two } = await server.openTable('story-d20');
    for (let count = 0; count < 200; count++) await gm.act('post', { text: LONGEST_POST });
    const ask = async () => {
      const request = httpRequest(`${server.url}${one.path}/feed?limit=200`, {
        headers: { authorization: `Bearer ${one.token}` },
        agent: false,
      });
      onTestFinished(() => void request.destroy());
      return (await once(request.end(), 'response'))[0].statusCode;
    };
    expect(await Promise.all(Array.from({ length: 20 }, ask))).toContain(429);
    expect((await two.feed()).length).toBeGreaterThan(0);
  });

  test('a seat can have only so many sockets', async () => {
    const { one, two } = await server.openTable('story-d20');
    const sockets = await Promise.all(Array.from({ length: LIMITS.socketsPerSeat }, one.listen));
    await expect(one.listen()).rejects.toThrow('refused');
    await two.listen();
    sockets[0].close();
    expect(await eventually(() => one.listen().catch(() => false))).toHaveProperty('messages', []);
  });

  test('connections that break off while opening do no harm, and use up nothing', async () => {
    const { one } = await server.openTable('story-d20');
    for (let count = 0; count < 3 * LIMITS.socketsPerSeat; count++) {
      const socket = bareSocket(count % 2 ? one : { ...one, token: 'unknown' });
      await once(socket, 'ready');
      socket.resetAndDestroy();
    }
    await (await eventually(() => one.listen().catch(() => false))).settled();
    expect(server.output()).not.toContain('"level":"error"');
  });
});

test('a seat that asks too fast is told when to come back, and slows no other seat', async () => {
  const server = await startServer({ rateLimit: 3 });
  onTestFinished(server.stop);
  const { one, two } = await server.openTable('story-d20');
  for (let count = 0; count < 3; count++) await one.view();
  const { json, headers } = await one.send('roll', { notation: '1d6' });
  expect(json).toMatchObject({ status: 429, code: 'too-fast' });
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await two.get('')).ok).toBe(true);
});

test('an address can try only so many invites and keys', async () => {
  const server = await startServer({ rateLimit: 600 });
  onTestFinished(server.stop);
  const guess = async (from) =>
    (await server.request('POST', '/api/invite', { body: { invite: 'guess' }, headers: { 'x-forwarded-for': from } }))
      .status;
  for (let count = 0; count < LIMITS.arrivalsPerMinute; count++) await guess('203.0.113.1');
  expect([await guess('203.0.113.1'), await guess('203.0.113.2')]).toEqual([429, 404]);
});
