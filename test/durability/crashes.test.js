import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventually } from '../support/client.js';
import { onBothDatabases, testFolder } from '../support/databases.js';
import { standInForDiscord } from '../support/discord.js';
import { Load } from '../support/load.js';
import { serveAt } from '../support/processes.js';

onBothDatabases((newPlace) => {
  test('killed at random moments under load, it keeps each answered action once and none by half', async () => {
    const place = await newPlace();
    let server = await serveAt(place);
    const tables = [];
    for (let count = 0; count < 4; count++) tables.push({ ...(await server.openTable('story-d20')), load: new Load() });

    for (const moment of fc.sample(fc.noBias(fc.integer({ min: 50, max: 400 })), 3)) {
      const playing = Promise.all(tables.map(({ gm, load }) => load.untilStopped(gm)));
      await new Promise((resolve) => setTimeout(resolve, moment));
      await server.stop('SIGKILL');
      expect((await playing).flat().filter(Boolean)).toEqual([]);

      server = await serveAt(place, { port: server.port });
      for (const { gm, load } of tables) {
        await load.check(gm);
        await load.sendUnansweredAgain(gm);
        await load.check(gm);
      }
    }
  }, 180_000);

  test('on SIGTERM it finishes what is under way, saves nothing unanswered, and exits cleanly', async () => {
    const place = await newPlace();
    const server = await serveAt(place);
    const { gm, one } = await server.openTable('story-d20');
    const socket = await one.listen();
    const headers = {
      authorization: `Bearer ${one.token}`,
      'content-type': 'application/json',
      expect: '100-continue',
    };
    const slow = request(`${server.url}${one.path}/actions`, { method: 'POST', headers });
    await once(slow, 'continue');
    const load = new Load();
    const playing = load.untilStopped(gm);
    await eventually(() => load.answered.size > 20);

    const exited = server.stop('SIGTERM');
    await Promise.all([playing, socket.closed]);
    const [response] = await once(slow.end(JSON.stringify({ type: 'post', text: 'Last words' })), 'response');
    const { id } = await json(response);
    expect(await exited).toBe(0);

    await serveAt(place, { port: server.port });
    load.unanswered.clear();
    await load.check(gm);
    expect((await gm.feed('limit=1'))[0]).toMatchObject({ id, post: { passages: [{ text: 'Last words' }] } });
  });
});

test('a notice and a deadline outlive a crash during Discord’s outage, and each happens once', async () => {
  const [place, discord] = [{ data: testFolder() }, await standInForDiscord()];
  const env = { DRACONES_DISCORD_ORIGIN: discord.origin };
  const server = await serveAt(place, { env });
  const { gm, one } = await server.openTable('story-d20');
  discord.script.push(...Array(100).fill({ status: 503 }));
  await gm.act('discord.connect', { webhook: discord.webhook });
  await gm.act('post', { text: 'Through the storm' });
  await eventually(() => server.output().includes('Discord did not take'));
  await gm.act('settings.change', { deadlineHours: 0.0005 });
  await gm.act('post.request', { seats: [one.id] });
  await server.stop('SIGKILL');

  discord.script.length = 0;
  await serveAt(place, { env, port: server.port });
  await eventually(async () => discord.text().includes('storm') && (await gm.view()).waitingOn.length === 0);
  expect(discord.text().match(/storm/g)).toHaveLength(1);
  expect(JSON.stringify(await gm.feed()).match(/deadline has passed/g)).toHaveLength(1);
});
