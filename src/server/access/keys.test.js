import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { HOST_KEY, openSocket } from '../../../test/support/client.js';
import { testFolder } from '../../../test/support/databases.js';
import { startServer } from '../../../test/support/server.js';

const NEW = { name: 'The Lost Map', game: 'story-d20', gm: 'Keeper' };
const SEAT_GONE = 4401;

let server;
beforeAll(async () => {
  server = await startServer({ logLevel: 'debug' });
});
afterAll(() => server.stop());

const post = async (client, path, body) => (await client.request('POST', path, { body })).json;
const holdings = async (browser) => (await browser.request('GET', '/api/browser')).json;

test('the host’s link lets a browser create campaigns', async () => {
  const browser = server.browser();
  expect(await holdings(browser)).toEqual({ host: false, mayCreate: false, campaigns: [] });
  expect(await post(browser, '/api/browser/host', { key: 'a guess' })).toMatchObject({ code: 'dead-link' });
  expect(await post(browser, '/api/campaigns', NEW)).toMatchObject({ code: 'host-only' });

  await post(browser, '/api/browser/host', { key: HOST_KEY });
  const { campaign, seat } = await post(browser, '/api/campaigns', NEW);
  expect(await holdings(browser)).toEqual({
    host: true,
    mayCreate: true,
    campaigns: [
      { campaign, seat, name: NEW.name, game: NEW.game, seatName: 'Keeper', gm: true, awaited: false, unread: 0 },
    ],
  });
});

test('the host key is made once; choosing another ends the right of old browsers, but not their seats', async () => {
  const data = testFolder();
  const first = await startServer({ data, hostKey: undefined });
  const browser = first.browser();
  await post(browser, '/api/browser/host', { key: first.hostKey });
  await post(browser, '/api/campaigns', NEW);
  await first.stop();

  for (const [hostKey, host] of [
    [undefined, true],
    ['another key', false],
  ]) {
    const later = await startServer({ data, hostKey });
    expect(later.hostKey).toBe(hostKey ?? first.hostKey);
    const held = await holdings(later.browser({ cookie: browser.headers().cookie }));
    await later.stop();
    expect(held).toMatchObject({ host, campaigns: [{ name: NEW.name }] });
  }
});

test('a host may open creating campaigns to all', async () => {
  const open = await startServer({ openToAll: true });
  onTestFinished(open.stop);
  expect(await holdings(open.browser())).toMatchObject({ host: false, mayCreate: true });
  expect(await post(open, '/api/campaigns', NEW)).toHaveProperty('token');
});

test('a GM who opens a player’s link keeps their own seat, and can name either', async () => {
  const { gm, one } = await server.openTable(NEW.game);
  const browser = server.browser();
  for (const seat of [one, gm])
    await post(browser, '/api/browser/seats', { key: (await post(seat, '/links', {})).key });
  const me = async (query = '') => (await browser.request('GET', gm.path + query)).json.me?.name;
  expect([await me(), await me(`?seat=${one.id}`)]).toEqual(['Keeper', 'One']);

  await browser.request('DELETE', `${gm.path}/browser?seat=${gm.id}`);
  expect([await me(), await me(`?seat=${gm.id}`)]).toEqual(['One', undefined]);
});

test('the home page shows where a seat is awaited and what is unread', async () => {
  const { gm } = await server.openTable(NEW.game);
  const browser = server.browser();
  const { seat } = await post(browser, '/api/join', { invite: gm.invite, name: 'Sam' });
  await browser.request('POST', `${gm.path}/read`, { body: { entry: (await gm.feed())[0].id } });
  await gm.act('post', { text: 'The door opens.' });
  expect((await holdings(browser)).campaigns).toMatchObject([{ seatName: 'Sam', awaited: false, unread: 1 }]);
  await gm.act('post.request', { seats: [seat] });
  expect((await holdings(browser)).campaigns).toMatchObject([{ awaited: true }]);
});

test('an invite can be looked at, reread and replaced', async () => {
  const { gm, one } = await server.openTable(NEW.game);
  const { campaign, invite } = gm;
  const browser = server.browser();
  expect(await post(browser, '/api/invite', { invite })).toEqual({ ...NEW, campaign, seat: null });
  const { seat } = await post(browser, '/api/join', { invite, name: 'Sam' });
  expect(await post(browser, '/api/invite', { invite })).toMatchObject({ seat });
  expect((await gm.get('/invite')).json).toEqual({ invite, url: `${server.url}/join#${invite}`, reach: 'machine' });

  const replaced = await post(gm, '/invite');
  expect(await post(server, '/api/join', { invite, name: 'Late' })).toMatchObject({ code: 'dead-link' });
  expect(await post(server, '/api/join', { invite: replaced.invite, name: 'Late' })).toMatchObject({ campaign });
  expect((await one.get('')).ok).toBe(true);
});

test('a new link that revokes ends the seat’s tokens, links, cookies and sockets, and no other seat’s', async () => {
  const { gm, one, two } = await server.openTable(NEW.game);
  const browser = server.browser();
  const old = await post(one, '/links', {});
  await post(browser, '/api/browser/seats', { key: old.key });
  const sockets = [await one.listen(), await openSocket(`${server.url}${one.path}/live`, browser.headers())];
  const bystander = await two.listen();

  const fresh = await post(gm, '/links', { seat: one.id, revoke: true });
  expect(await Promise.all(sockets.map(({ closed }) => closed))).toEqual([SEAT_GONE, SEAT_GONE]);
  expect((await one.get('')).status).toBe(404);
  expect((await holdings(browser)).campaigns).toEqual([]);
  expect(await post(browser, '/api/browser/seats', { key: old.key })).toMatchObject({ code: 'dead-link' });
  await bystander.settled();

  await post(browser, '/api/browser/seats', { key: fresh.key });
  expect((await browser.request('GET', one.path)).json.me.id).toBe(one.id);
});

test('a GM who revokes their own links keeps the browser that asked', async () => {
  const { gm } = await server.openTable(NEW.game);
  const browser = server.browser();
  await post(browser, '/api/browser/seats', { key: gm.token });
  await post(browser, `${gm.path}/links`, { revoke: true });
  expect([(await gm.get('')).status, (await browser.request('GET', gm.path)).status]).toEqual([404, 200]);
});

test('a request that was begun before its key was revoked cannot be finished afterwards', async () => {
  const { gm, one } = await server.openTable(NEW.game);
  const headers = { authorization: `Bearer ${one.token}`, 'content-type': 'application/json' };
  const slow = httpRequest(`${server.url}${one.path}/actions`, { method: 'POST', headers });
  const answered = once(slow, 'response');
  slow.write('{"type":"post",');
  await sleep(600);
  await gm.act('seat.revoke', { seat: one.id });
  slow.end('"text":"Still here"}');
  expect((await answered)[0].resume().statusCode).toBe(404);
});

test('removing a seat or deleting the campaign closes its sockets', async () => {
  const { gm, one, two } = await server.openTable(NEW.game);
  const [removed, last] = [await one.listen(), await two.listen()];
  await gm.act('seat.remove', { seat: one.id });
  expect(await removed.closed).toBe(SEAT_GONE);
  expect((await gm.request('DELETE', '')).status).toBe(204);
  expect(await last.closed).toBe(SEAT_GONE);
  expect((await gm.get('')).status).toBe(404);
  expect(await post(server, '/api/invite', { invite: gm.invite })).toMatchObject({ code: 'dead-link' });
});

test('no token, link or cookie is logged or stored as it is', async () => {
  const { gm, one } = await server.openTable(NEW.game);
  const browser = server.browser();
  const { key } = await post(one, '/links', {});
  await post(browser, '/api/browser/host', { key: HOST_KEY });
  await post(browser, '/api/browser/seats', { key });
  // Secrets in the wrong places, as a mangled link would put them.
  for (const path of [`/seat%23${key}`, `/api/${key}`, `/${key}%E0`, `${one.path}/feed?token=${key}`])
    await one.get(path);
  for (const path of [`/seat%23${key}`, `/api/campaigns/${key}`]) await browser.request('GET', path);
  await server.request('POST', '/api/join', {
    body: `{"invite":"${gm.invite}`,
    headers: { 'content-type': 'application/json' },
  });
  await openSocket(`${server.url}/seat%23${key}`).then(
    ({ closed }) => closed,
    () => {},
  );

  const files = readdirSync(server.data).filter((name) => name.includes('sqlite'));
  const stored = files.map((name) => readFileSync(join(server.data, name), 'latin1')).join();
  const logged = server.logs.join('');
  expect(stored).toContain(one.id);
  expect(logged).toContain('"route":"/api/browser/seats"');
  for (const secret of [HOST_KEY, gm.token, one.token, key, browser.headers().cookie.split('=')[1]]) {
    expect(secret.length).toBeGreaterThanOrEqual(32);
    expect([stored.includes(secret), logged.includes(secret)]).toEqual([false, false]);
  }
  expect(logged).not.toContain(gm.invite);
});
