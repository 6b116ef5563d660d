import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer } from '../../../test/support/server.js';
import { LIMITS } from '../limits.ts';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

let server, gm, one, two;
beforeAll(async () => {
  server = await startServer();
  ({ gm, one, two } = await server.openTable('story-d20'));
});
afterAll(() => server.stop());

const upload = (body, type = 'image/png') =>
  gm.request('POST', '/pictures', { body, headers: { 'content-type': type } });

test('a picture is behind the audience of what shows it', async () => {
  const { picture } = (await upload(PNG)).json;
  const statuses = () =>
    Promise.all([gm, one, two].map(async (seat) => (await seat.get(`/pictures/${picture}`)).status));
  const { handout } = await gm.act('handout.create', { title: 'Map', text: 'X', picture, hidden: true });
  expect(await statuses()).toEqual([200, 404, 404]);
  await gm.act('handout.update', { handout, seats: [one.id] });
  expect(await statuses()).toEqual([200, 200, 404]);
  expect((await gm.get(`/pictures/${picture}?as=${two.id}`)).status).toBe(404);
});

test('a picture comes back whole, as what it is and not what it was called', async () => {
  const { picture } = (await upload(PNG, 'text/html')).json;
  await gm.act('handout.create', { title: 'Map', text: 'X', picture });
  const response = await fetch(`${server.url}${one.path}/pictures/${picture}`, {
    headers: { authorization: `Bearer ${one.token}` },
  });
  expect(response.headers.get('content-type')).toBe('image/png');
  expect(Buffer.from(await response.arrayBuffer())).toEqual(PNG);
});

test('what is not a picture, or is too large, is refused', async () => {
  for (const body of ['<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>', '%PDF-1.7', '', PNG.subarray(0, 3)]) {
    expect((await upload(body)).json.code).toBe('not-a-picture');
  }
  const { json } = await upload(Buffer.concat([PNG], LIMITS.pictureBytes + 1));
  expect(json).toMatchObject({ status: 413, detail: expect.stringContaining('5 MB') });
});

test('a campaign that is full of pictures makes room by dropping those that nothing shows', async () => {
  const { picture } = (await upload(PNG)).json;
  await gm.act('handout.create', { title: 'Kept', text: 'X', picture });
  const { pictures } = server.services.store;
  for (let index = 0; index < LIMITS.picturesInCampaign; index++) {
    await pictures.add(gm.campaign, { id: `unused-${index}`, type: 'image/png', bytes: PNG });
  }
  expect((await upload(PNG)).status).toBe(201);
  expect((await pictures.usage(gm.campaign)).count).toBeLessThan(10);
  expect((await one.get(`/pictures/${picture}`)).status).toBe(200);
});
