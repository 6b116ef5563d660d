import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, HOST_KEY } from '../../../test/support/client.js';
import { startServer } from '../../../test/support/server.js';
import { PIXEL } from '../../../test/support/transfer.js';

async function aServer() {
  const server = await startServer();
  onTestFinished(server.stop);
  const bringIn = (body, type = 'application/x-ndjson') =>
    server.request('POST', '/api/campaigns/import', { token: HOST_KEY, body, headers: { 'content-type': type } });
  return { ...server, bringIn };
}

test('a campaign moves to another server, where old tokens open nothing and the GM hands out new links', async () => {
  const [home, away] = [await aServer(), await aServer()];
  const { gm, one } = await home.openTable();
  const { picture } = (await gm.request('POST', '/pictures', { body: PIXEL, headers: { 'content-type': 'image/png' } }))
    .json;
  await gm.act('handout.create', { title: 'The map', text: 'North. '.repeat(5000), picture });
  const file = await gm.get('/export');
  expect(file.headers.get('content-disposition')).toContain('the-lost-map.jsonl');
  expect(file.text).not.toContain(gm.token);

  const arrived = await away.bringIn(file.text, file.headers.get('content-type'));
  expect(arrived).toMatchObject({ status: 201, json: { seat: gm.id, invite: expect.any(String) } });
  const { campaign } = arrived.json;
  expect((await away.seatAt({ ...one.credentials, campaign }).get('')).status).toBe(404);
  const { key } = (await away.seatAt(arrived.json).request('POST', '/links', { body: { seat: one.id } })).json;
  const player = away.seatAt({ campaign, token: key });
  expect(await player.view()).toEqual(await one.view());
  expect((await player.get(`/pictures/${picture}`)).headers.get('content-type')).toBe('image/png');
});

test.each([
  ['no file', undefined],
  ['a large file of another kind', 'Dear diary\n'.repeat(2_000_000)],
])('%s is refused with the cause', async (_, body) => {
  const { bringIn } = await aServer();
  expect(await bringIn(body, 'text/plain')).toMatchObject({ status: 422, json: { code: 'not-an-export' } });
});

test('two imports at once are the most, and an upload that breaks off frees its place and is no fault', async () => {
  const server = await aServer();
  const { text } = await (await server.openTable()).gm.get('/export');
  const uploads = [1, 2].map(() => {
    const options = { method: 'POST', headers: { authorization: `Bearer ${HOST_KEY}`, 'content-type': 'text/plain' } };
    const upload = request(`${server.url}/api/campaigns/import`, options).on('error', () => {});
    upload.write(text.slice(0, -100));
    return upload;
  });
  await eventually(async () => (await server.bringIn('')).status === 429);
  for (const upload of uploads) upload.destroy();
  await eventually(async () => (await server.bringIn(text)).ok);
  expect(await server.services.store.campaigns.list()).toHaveLength(2);
  expect(server.logs.join()).not.toContain('a request failed');
});
