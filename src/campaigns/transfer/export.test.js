import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onBothDatabases, testStore } from '../../../test/support/databases.js';
import { openParty } from '../../../test/support/party.js';
import { GAME_IDS, openRandomTable, randomMoves } from '../../../test/support/random-play.js';
import { seatAt } from '../../../test/support/table.js';
import { exported, imported, PIXEL } from '../../../test/support/transfer.js';
import { LIMITS } from '../../table/limits.ts';
import { exportCampaign } from './export.ts';

onBothDatabases((newPlace) => {
  test.each(GAME_IDS)('a random campaign of %s comes back from SQLite the same, for every seat', async (game) => {
    const [home, away] = [await testStore(), await testStore(await newPlace())];
    await fc.assert(
      fc.asyncProperty(randomMoves(), async (moves) => {
        const table = await openRandomTable(game, { store: home });
        await table.play(moves);
        const file = await exported(home, table.campaign.id);
        const copy = await imported(away, file);

        expect(await exported(away, copy.id)).toBe(file);
        for (const seat of [table.gm, table.one, table.two]) {
          const there = seatAt(copy, seat.id);
          expect([there.view(), await there.feed()]).toEqual([seat.view(), await seat.feed()]);
        }
      }),
      { numRuns: 8 },
    );
  });

  test('an export is one moment, however much is played while it is read', async () => {
    const { store, campaign, gm } = await openParty({ store: await testStore(await newPlace()) });
    const posts = [];
    for (let count = 0; count < 150; count++) posts.push(await gm.action('post', { text: 'A long day. '.repeat(50) }));
    const before = await exported(store, campaign.id);

    const file = new PassThrough();
    const exporting = exportCampaign(store, campaign.id, file);
    await new Promise((resolve) => file.once('readable', resolve));
    await gm.act('post.edit', { entry: posts.at(-1).id, text: 'Changed meanwhile.' });
    await gm.act('npc.create', { name: 'Latecomer' });
    await store.pictures.add(campaign.id, { id: 'late', type: 'image/png', bytes: PIXEL });
    expect((await Promise.all([text(file), exporting]))[0]).toBe(before);
  });

  test('a reader who leaves ends the export', async () => {
    const { store, campaign } = await openParty({ store: await testStore(await newPlace()) });
    const file = new PassThrough({ highWaterMark: 1 }).once('readable', () => file.destroy());
    await expect(exportCampaign(store, campaign.id, file)).rejects.toThrow('Premature close');
  });
});

test('pictures, secrets and what each seat has read travel; the webhook and the invite do not', async () => {
  const { store, campaign, gm, one, two } = await openParty();
  await gm.act('discord.connect', { webhook: 'https://discord.com/api/webhooks/1/hush' });
  await store.pictures.add(campaign.id, { id: 'map', type: 'image/png', bytes: PIXEL });
  const { id } = await gm.action('post', { text: 'A door. [private=Pip]It is \0 trapped 🐉.[/private]' });
  await one.reading().feed.markRead(id);
  const progress = [];
  const file = await exported(store, campaign.id, (done, total) => progress.push(done / total));
  const copy = await imported(store, file);

  expect(file).not.toMatch(new RegExp(`hush|${await store.campaigns.invite(campaign.id)}`));
  expect(progress.at(-1)).toBe(1);
  expect(PIXEL.equals((await store.pictures.find(copy.id, 'map')).bytes)).toBe(true);
  expect(await seatAt(copy, one.id).feed({ search: 'trapped' })).toMatchObject([{ id }]);
  expect(await seatAt(copy, two.id).knows()).not.toContain('trapped');
  expect(await seatAt(copy, one.id).reading().feed.unread()).toEqual(await one.reading().feed.unread());
});

test('the longest post, with the deepest tags and the most dice, comes back', async () => {
  const { store, campaign, gm } = await openParty();
  const deepest = `${'[quote]'.repeat(LIMITS.tagDepth)}[[10000d6]] [[10000d6]]${'[/quote]'.repeat(LIMITS.tagDepth)}`;
  await gm.act('post', { text: deepest.padEnd(LIMITS.post, '{"\\,') });
  const file = await exported(store, campaign.id);
  expect((await exported(store, (await imported(store, file)).id)) === file).toBe(true);
});

test('deadlines start paused, and run afresh once the GM resumes them', async () => {
  const { store, campaign, gm, one } = await openParty();
  await gm.act('settings.change', { pace: 'post', deadlineHours: 1 });
  await gm.act('post.request', { seats: [one.id] });
  const copy = await imported(store, await exported(store, campaign.id), { now: () => 5e12 });
  const keeper = seatAt(copy, gm.id);

  expect(keeper.view()).toMatchObject({ settings: { deadlinesPaused: true }, waits: [{ seat: one.id, dueAt: null }] });
  expect(await store.campaigns.due(9e12)).toEqual([campaign.id]);
  await keeper.act('settings.change', { deadlinesPaused: false });
  expect(keeper.view().waits).toMatchObject([{ dueAt: 5e12 + 3_600_000 }]);
});

test('two imports of one file go their own ways, and an old roll can still be amended', async () => {
  const { store, campaign, gm, pip } = await openParty();
  const roll = await gm.action('check', { character: pip, difficulty: 15, dice: [14] });
  const file = await exported(store, campaign.id);
  const [first, second] = [await imported(store, file), await imported(store, file)];

  const amended = await seatAt(first, gm.id).act('amend', { action: roll.id, changes: { difficulty: 10 } });
  expect([roll.result.success, amended.success]).toEqual([false, true]);
  expect((await seatAt(second, gm.id).refused('undo', { action: roll.id })).detail).toMatch(/undo/i);
  expect(await exported(store, second.id)).toBe(file);
});
