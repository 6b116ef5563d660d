import pg from 'pg';
import { expect, test } from 'vitest';
import { eventually } from '../support/client.js';
import { onPostgres } from '../support/databases.js';
import { standInForDiscord } from '../support/discord.js';
import { wholeFeed } from '../support/load.js';
import { serveAt } from '../support/processes.js';

const ids = (entries) => entries.map(({ id }) => id);
const pushed = ({ messages }, part = 'entries') => messages.flatMap((text) => JSON.parse(text)[part] ?? []);

onPostgres((newPlace) => {
  /** One table: `here` and `there` hold its seats at each of two processes. */
  async function twoProcesses(options) {
    const place = await newPlace();
    const servers = await Promise.all([serveAt(place, options), serveAt(place, options)]);
    const here = await servers[0].openTable('story-d20');
    const there = Object.fromEntries(
      Object.entries(here).map(([who, seat]) => [who, servers[1].seatAt(seat.credentials)]),
    );
    return { place, here, there };
  }

  test('racing actions take one order, which both push and both show', async () => {
    const { here, there } = await twoProcesses();
    const sockets = [await here.two.listen(), await there.two.listen()];
    const earlier = (await wholeFeed(here.two)).length;
    const race = (seat, side) =>
      Array.from({ length: 40 }, (_, count) =>
        count % 2 ? seat.action('roll', { notation: '1d20' }) : seat.action('npc.create', { name: `${side} ${count}` }),
      );
    const answers = await Promise.all([...race(here.gm, 'Here'), ...race(there.gm, 'There')]);

    expect(
      ids(await wholeFeed(there.gm))
        .slice(-80)
        .sort(),
    ).toEqual(ids(answers).sort());
    const order = ids(await wholeFeed(here.two)).slice(earlier);
    await eventually(() => sockets.every((socket) => pushed(socket).length >= order.length));
    expect(sockets.map((socket) => ids(pushed(socket)))).toEqual([order, order]);
    expect((await here.gm.view()).characters).toHaveLength(40);
    expect(await there.gm.view()).toEqual(await here.gm.view());
  });

  test('an action sent to both with one key is played once, and only one of two claims wins', async () => {
    const { here, there } = await twoProcesses();
    for (let count = 0; count < 10; count++) {
      const send = ({ one }) => one.send('roll', { notation: '1d1000000' }, { 'idempotency-key': `key-${count}` });
      const [first, second] = await Promise.all([send(here), send(there)]);
      expect([first.status, first.json]).toEqual([200, second.json]);
    }
    expect((await here.gm.feed()).filter(({ card }) => card?.type === 'roll')).toHaveLength(10);

    const { character } = await here.gm.act('character.create', {
      name: 'Pip',
      background: 'Sailor',
      languages: ['Common'],
    });
    const claims = await Promise.all([here.one, there.two].map((seat) => seat.send('character.claim', { character })));
    expect(claims.map(({ ok }) => ok).sort()).toEqual([false, true]);
  });

  test('a process that could not listen for a while catches up, edits included', async () => {
    const { place, here, there } = await twoProcesses();
    const old = await here.one.action('post', { text: 'Before' });
    const socket = await there.two.listen();
    const database = new pg.Client(place.databaseUrl);
    await database.connect();
    const listeners =
      "from pg_stat_activity where datname = current_database() and query in ('listen dracones', 'select 1')";
    expect((await database.query(`select pg_terminate_backend(pid) ${listeners}`)).rowCount).toBe(2);
    await database.end();

    const missed = await here.one.action('post', { text: 'Meanwhile' });
    await here.one.act('post.edit', { entry: old.id, text: 'Edited meanwhile' });
    await eventually(() => pushed(socket, 'revised').length > 0);
    expect([ids(pushed(socket)), ids(pushed(socket, 'revised'))]).toEqual([[missed.id], [old.id]]);
  });

  test('a seat revoked at one process is shut out at the other', async () => {
    const { here, there } = await twoProcesses();
    const socket = await there.one.listen();
    await here.gm.act('seat.revoke', { seat: here.one.id });
    expect([(await there.one.get('')).status, await socket.closed]).toEqual([404, 4401]);
  });

  test('each notice and each deadline is handled by one of them', async () => {
    const discord = await standInForDiscord();
    const { here, there } = await twoProcesses({ env: { DRACONES_DISCORD_ORIGIN: discord.origin } });
    await here.gm.act('discord.connect', { webhook: discord.webhook });
    await there.gm.act('settings.change', { deadlineHours: 0.0003 });
    await here.gm.act('post.request', { seats: [here.one.id, here.two.id] });
    const posts = [];
    await eventually(async () => {
      posts.push(`Post${posts.length}`);
      await (posts.length % 2 ? here : there).gm.act('post', { text: posts.at(-1) });
      return (await there.gm.view()).waitingOn.length === 0;
    });

    await eventually(() => discord.text().includes(posts.at(-1)));
    expect(discord.text().match(/Post\d+/g)).toEqual(posts);
    const feed = JSON.stringify(await wholeFeed(here.gm));
    expect([feed.match(/A reminder/g).length, feed.match(/deadline has passed/g).length]).toEqual([2, 2]);
  });
});
