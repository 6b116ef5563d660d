import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openSocket } from '../../../test/support/client.js';
import { startServer } from '../../../test/support/server.js';

const THROUGH_PROXY = {
  'x-forwarded-proto': 'https',
  'x-forwarded-host': 'table.example',
  origin: 'https://table.example',
};

let server, gm;
beforeAll(async () => {
  server = await startServer();
  ({ gm } = await server.openTable('story-d20'));
});
afterAll(() => server.stop());

const takeSeat = (browser, key = gm.token) => browser.request('POST', '/api/browser/seats', { body: { key } });

test('the cookie is HttpOnly and SameSite, and Secure only behind HTTPS', async () => {
  const cookieFor = async (headers) => (await takeSeat(server.browser(headers))).headers.get('set-cookie');
  expect(await cookieFor()).toMatch(/^dracones=[\w-]{32}; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Lax$/);
  expect(await cookieFor(THROUGH_PROXY)).toMatch(/^__Host-dracones=[\w-]{32};.* HttpOnly; Secure; SameSite=Lax$/);
});

test('behind HTTPS, a cookie that a sibling site could have planted is ignored', async () => {
  const plain = server.browser();
  await takeSeat(plain);
  const secure = server.browser({ ...THROUGH_PROXY, cookie: plain.headers().cookie });
  expect((await secure.request('GET', gm.path)).status).toBe(404);
});

test('another site’s page can neither write nor listen with a visitor’s cookie', async () => {
  const browser = server.browser();
  await takeSeat(browser);
  const { cookie } = browser.headers();
  const write = (headers) =>
    server.request('POST', `${gm.path}/actions`, { headers, body: { type: 'post', text: 'Hi' } });
  const listen = (headers) => openSocket(`${server.url}${gm.path}/live`, headers);

  for (const origin of ['https://other.example', 'null', 'http://127.0.0.1:1', `${server.url}.other.example`]) {
    expect((await write({ cookie, origin })).json.code).toBe('wrong-origin');
    expect((await takeSeat(server.browser({ origin }))).json.code).toBe('wrong-origin');
    await expect(listen({ cookie, origin })).rejects.toThrow('refused');
  }
  expect((await write({ cookie })).json.code).toBe('no-seat');
  await expect(listen({ cookie })).rejects.toThrow('refused');
  expect((await write(browser.headers())).ok).toBe(true);
  await (await listen(browser.headers())).settled();
});

test('links use the address that a proxy passes on', async () => {
  const { json } = await gm.request('GET', '/invite', { headers: THROUGH_PROXY });
  expect(json).toMatchObject({ url: `https://table.example/join#${gm.invite}`, reach: 'internet' });
});

test('behind a tunnel that passes on nothing, the public URL is what counts', async () => {
  const tunnelled = await startServer({ publicUrl: 'https://public.example' });
  onTestFinished(tunnelled.stop);
  const { gm } = await tunnelled.openTable('story-d20');
  const taken = await takeSeat(tunnelled.browser({ origin: 'https://public.example' }), gm.token);
  expect(taken.headers.get('set-cookie')).toContain('Secure');
  expect((await gm.get('/invite')).json.url).toBe(`https://public.example/join#${gm.invite}`);
});
