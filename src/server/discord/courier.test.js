import { expect, test } from 'vitest';
import { onBothDatabases, testStore } from '../../../test/support/databases.js';
import { standInForDiscord } from '../../../test/support/discord.js';
import { openParty } from '../../../test/support/party.js';
import { Courier } from './courier.ts';

const ONE_ON_DISCORD = '123456789012345678';

/** A table connected to a stand-in. `after(ms)` moves the courier's clock on, and lets it make one round. */
async function connected(options) {
  const discord = await standInForDiscord();
  const table = await openParty({ discordOrigin: discord.origin, ...options });
  await table.gm.act('discord.connect', { webhook: discord.webhook });
  const logged = [];
  let time = 0;
  const newCourier = (more) =>
    new Courier({
      ...table,
      discordOrigin: discord.origin,
      publicOrigin: 'https://table.example',
      log: { warn: (fields) => logged.push(fields) },
      now: () => time,
      ...more,
    });
  const usual = newCourier();
  async function after(ms, courier = usual) {
    time += ms;
    await courier.dispatch();
    await courier.settled();
    return discord.requests.length;
  }
  return { ...table, discord, logged, newCourier, after };
}

test('posts and rolls go out together, in brief, with links, by Discord’s contract', async () => {
  const { campaign, discord, one, gm, pip, after } = await connected();
  const post = await one.action('post', { text: 'I *climb* the wall. [spoiler]I fall.[/spoiler]', as: pip });
  await gm.act('roll', { notation: '2d6+1', dice: [3, 4], post: { text: 'Onwards! '.repeat(500) } });
  await after(0);

  const [{ url, message }] = discord.requests;
  expect(url).toBe('/api/webhooks/123/secret-token?wait=true');
  expect(message.allowed_mentions).toEqual({ parse: [], users: [] });
  expect(message.content).toContain('Pip: I climb the wall. (spoiler)');
  expect(message.content).toContain(`(<https://table.example/c/${campaign.id}?scene=main&entry=${post.id}>)`);
  expect(message.content).toMatch(/Onwards!…\n.*= 8/);
  expect(await after(60_000)).toBe(1);
});

test('only what every seat may read goes out', async () => {
  const { discord, gm, one, pip, after } = await connected();
  const { scene } = await gm.act('scene.create', { title: 'SECRET cellar', seats: [one.id] });
  await gm.act('post', { scene, text: 'SECRET stairs' });
  await gm.act('post.request', { scene, seats: [one.id], text: 'SECRET choice' });
  await one.act('roll', { notation: '1d6 # SECRET', secret: true });
  const { character } = await gm.act('npc.create', { name: 'SECRET stalker', hidden: true });
  await gm.act('post', { text: 'A twig snaps.', as: character });
  await one.act('post', { text: 'Hello [private=Mira]SECRET[/private] [language=Elvish]SECRET[/language]', as: pip });
  await after(0);
  expect(discord.text()).toMatch(/twig snaps.*Hello/s);
  expect(discord.text()).not.toContain('SECRET');
});

test('whoever is awaited is pinged, and reminded, and nobody’s text can ping or link', async () => {
  const { discord, gm, one, two, wait, after } = await connected();
  await one.act('seat.update', { discordId: ONE_ON_DISCORD });
  await two.act('post', { text: `@everyone <@${ONE_ON_DISCORD}> \\[prize\\](https://example.com)` });
  await after(0);
  await gm.act('settings.change', { deadlineHours: 4 });
  await gm.act('post.request', { seats: [one.id, two.id] });
  await after(0);
  await wait(3);
  await after(0);

  const [typed, asked, reminded] = discord.delivered;
  expect(typed.content).toContain(`\\@everyone \\<\\@${ONE_ON_DISCORD}\\> \\[prize\\]`);
  expect([typed, asked].map((message) => message.allowed_mentions.users)).toEqual([[], [ONE_ON_DISCORD]]);
  expect(asked.content).toMatch(/<@\d+>, the table is waiting for you.*<t:\d+:R>.*\*\*Two\*\*, the table/s);
  expect(reminded.content).toContain(`<@${ONE_ON_DISCORD}>, time is running out`);
});

test('a backlog goes out in order, in messages that Discord takes, whatever was typed', async () => {
  const { discord, gm, after } = await connected();
  const { scene } = await gm.act('scene.create', { title: '*'.repeat(80) });
  for (let count = 0; count < 30; count++) {
    const post = { text: `No${count}. ${(count % 2 ? '|' : '🐉').repeat(3000)}` };
    await gm.act('roll', { scene, notation: `1d6 # ${'|'.repeat(400)}`, post });
  }
  for (let round = 0; round < 31; round++) await after(0);
  expect(discord.text().match(/No\d+/g)).toEqual(Array.from({ length: 30 }, (_, count) => `No${count}`));
  expect(discord.delivered).toHaveLength(discord.requests.length);
  expect(discord.text().isWellFormed()).toBe(true);
});

test.each([
  ['retry_after', { status: 429, body: { retry_after: 64.57 } }],
  ['Retry-After', { status: 429, headers: { 'retry-after': '64.57' } }],
  ['a spent bucket', { status: 200, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '64.57' } }],
])('%s is obeyed, also by a process that starts meanwhile', async (_, answer) => {
  const { discord, gm, after, newCourier } = await connected();
  discord.script.push(answer);
  await gm.act('post', { text: 'First' });
  await after(0);
  await gm.act('post', { text: 'Second' });
  expect([await after(64_500, newCourier()), await after(100)]).toEqual([1, 2]);
  expect(discord.text().match(/First|Second/g)).toEqual(['First', 'Second']);
});

test('an outage loses nothing, pauses grow to 20 seconds, no redirect is followed, and logs hold no webhook', async () => {
  const { discord, gm, after, logged } = await connected();
  const elsewhere = await standInForDiscord();
  const redirect = { status: 307, headers: { location: elsewhere.webhook } };
  discord.script.push({ hangUp: true }, redirect, ...Array(5).fill({ status: 502 }));
  await gm.act('post', { text: 'Patience' });
  let tries = await after(0);
  for (const seconds of [1, 2, 4, 8, 16, 20, 20]) {
    expect([await after(seconds * 1000 - 1), await after(1)]).toEqual([tries, ++tries]);
  }
  expect(discord.text().match(/Patience/g)).toHaveLength(1);
  expect(elsewhere.requests).toEqual([]);
  expect(JSON.stringify(logged)).not.toContain('secret-token');
});

test('a message that Discord rejects holds up no other', async () => {
  const { discord, gm, after } = await connected();
  discord.script.push({ status: 400 });
  for (const text of ['Blocked', 'Welcome']) await gm.act('post', { text }).then(() => after(0));
  expect(discord.text().match(/Blocked|Welcome/g)).toEqual(['Welcome']);
});

test('a 404 stops the notices, and only the GM is told', async () => {
  const { store, discord, gm, one, after } = await connected();
  discord.script.push({ status: 404 });
  for (const text of ['Lost', 'Unsent']) await gm.act('post', { text }).then(() => after(60_000));
  expect(discord.requests).toHaveLength(1);
  expect(gm.view().gm.discord).toBe(false);
  expect(gm.view().prompts).toMatchObject([{ kind: 'todo', text: expect.stringContaining('Discord') }]);
  expect(await one.knows()).not.toMatch(/webhook/i);
  expect(await store.notices.waiting(Date.now())).toEqual([]);
});

test('a webhook at an origin that the host no longer allows is not called', async () => {
  const { gm, after, newCourier } = await connected();
  await gm.act('post', { text: 'Hello' });
  expect(await after(0, newCourier({ discordOrigin: (await standInForDiscord()).origin }))).toBe(0);
  expect(gm.view().gm.discord).toBe(false);
});

onBothDatabases((newPlace) => {
  test('of two processes one sends, and what a dead one had claimed is sent within 20 seconds', async () => {
    const place = await newPlace();
    const { store, campaign, gm, after, newCourier } = await connected({ store: await testStore(place) });
    const other = newCourier({ store: await testStore(place) });
    await gm.act('post', { text: 'Once' });
    await Promise.all([after(0), after(0, other)]);
    expect(await after(0)).toBe(1);

    await gm.act('post', { text: 'Orphaned' });
    await store.notices.claim(campaign.id, 0, 20_000);
    expect([await after(19_999), await after(1)]).toEqual([1, 2]);
  });
});
