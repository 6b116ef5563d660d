import { afterAll, beforeAll, expect, test } from 'vitest';
import { commandAt } from '../../test/support/processes.js';
import { startServer } from '../../test/support/server.js';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

/** Runs beside the live server, as a host would. */
const dracones = (...args) => commandAt(server, ...args);

test('the host lists campaigns, and removes one only when sure', async () => {
  const { gm, one } = await server.openTable('story-d20', { name: 'Doomed' });
  const socket = await one.listen();
  const { stdout } = await dracones('campaigns', '--json');
  expect(JSON.parse(stdout)).toMatchObject([{ id: gm.campaign, name: 'Doomed', gms: ['Keeper'], seats: 3 }]);

  expect(await dracones('remove', 'Domed', '--yes')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('“Doomed”?'),
  });
  expect(await dracones('remove', 'doomed')).toMatchObject({ status: 1, stderr: expect.stringContaining('--yes') });
  expect((await gm.get('')).ok).toBe(true);
  await dracones('remove', gm.campaign, '--yes');
  expect(await socket.closed).toBe(4401);
  expect((await gm.get('')).status).toBe(404);
});

test('the host recovers a lost GM seat, and can lock out whoever has the old link', async () => {
  const { gm } = await server.openTable('story-d20', { name: 'Stolen' });
  const socket = await gm.listen();
  const { stdout } = await dracones('recover', 'Stolen', '--revoke', '--public-url', server.url);
  const [, token] = stdout.match(`${server.url}/seat#(\\S+)`);
  expect((await server.seatAt({ ...gm.credentials, token }).view()).me).toMatchObject({ name: 'Keeper', gm: true });
  expect(await socket.closed).toBe(4401);
  expect((await gm.get('')).status).toBe(404);
});
