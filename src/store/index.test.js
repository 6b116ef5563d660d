import { expect, test, vi } from 'vitest';
import { change, entry, withCampaigns } from '../../test/support/changes.js';
import { onBothDatabases, testStore } from '../../test/support/databases.js';

const DAY = 24 * 60 * 60 * 1000;
const picture = (id, ...bytes) => ({ id, type: 'image/png', bytes: Uint8Array.from(bytes) });

onBothDatabases((newPlace) => {
  const open = async () => withCampaigns(await testStore(await newPlace()), 'a', 'b');

  test('a new invite takes the place of the old', async () => {
    const { campaigns } = await open();
    await campaigns.setInvite('a', 'fresh');
    expect(await campaigns.invite('a')).toBe('fresh');
    expect([await campaigns.byInvite('fresh'), await campaigns.byInvite('to-a')]).toEqual(['a', undefined]);
  });

  test('removing a campaign leaves nothing of it, and all of the others', async () => {
    const store = await open();
    for (const id of ['a', 'b']) {
      const parts = { records: [{ kind: 'seat', id: 'gm', data: 1 }], entries: [entry(1)], notices: [1] };
      await store.commit(change(id, 1, { ...parts, journal: [entry(1)], answer: { key: 'k', data: 1, at: 1 } }));
      await store.marks.raise(id, 'gm', 'main', 1);
      await store.pictures.add(id, picture('map', 1));
    }
    expect([await store.campaigns.remove('a'), await store.campaigns.remove('a')]).toEqual([true, false]);
    expect(await store.campaigns.list()).toMatchObject([{ id: 'b', game: 'chess', version: 1 }]);

    await withCampaigns(store, 'a');
    const counts = async (campaign) => [
      (await store.campaigns.load(campaign)).records.length,
      (await store.entries.page({ campaign, limit: 9 })).length,
      (await store.journal.all(campaign)).length,
      (await store.notices.oldest(campaign, 9)).length,
      (await store.answers.find(campaign, 'k')) ?? 0,
      (await store.marks.of(campaign, 'gm')).size,
      (await store.pictures.usage(campaign)).count,
    ];
    expect([await counts('a'), await counts('b')]).toEqual([Array(7).fill(0), Array(7).fill(1)]);
  });

  test('an answer is kept for a week', async () => {
    const store = await open();
    await store.commit(change('a', 1, { answer: { key: 'k', data: 'first', at: 0 } }));
    await store.answers.prune(7 * DAY);
    expect(await store.answers.find('a', 'k')).toBe('first');
    await store.answers.prune(7 * DAY + 1);
    expect(await store.answers.find('a', 'k')).toBeUndefined();
  });

  test('lookups made at the same moment each get their own answer, once', async () => {
    const store = await open();
    await store.commit(change('a', 1, { answer: { key: 'k\0', data: 'first', at: 0 } }));
    const seat = { campaign: 'a', seat: 'gm', generation: 0 };
    await store.credentials.add('token', 'hash', seat);
    const lookUp = (id, hash) =>
      Promise.all([store.campaigns.version(id), store.answers.find(id, 'k\0'), store.credentials.keys('token', hash)]);

    const many = Array.from({ length: 150 }, (_, index) => [lookUp('a', 'hash'), lookUp(`no-${index}`, `no-${index}`)]);
    const [known, unknown] = [
      [1, 'first', [seat]],
      [undefined, undefined, []],
    ];
    expect(await Promise.all([lookUp('b', 'no'), ...many.flat()])).toEqual([
      [0, undefined, []],
      ...many.flatMap(() => [known, unknown]),
    ]);
  });

  test('a mark only rises', async () => {
    const { marks } = await open();
    for (const seq of [3, 7, 5]) await marks.raise('a', 'gm', 'main', seq);
    await marks.raise('a', 'player', 'main', 9);
    expect(await marks.of('a', 'gm')).toEqual(new Map([['main', 7]]));
  });

  test('pictures are kept and counted by campaign', async () => {
    const { pictures } = await open();
    for (const each of [picture('map', 0, 255, 0), picture('face', 1), picture('old', 2)])
      await pictures.add('a', each);
    await pictures.add('b', picture('other', 3));
    await pictures.keepOnly('b', []);
    await pictures.keepOnly('a', ['map', 'face', ...Array.from({ length: 6000 }, (_, index) => `gone-${index}`)]);
    expect([...(await pictures.find('a', 'map')).bytes]).toEqual([0, 255, 0]);
    expect(await pictures.find('b', 'map')).toBeUndefined();
    expect(await pictures.usage('a')).toEqual({ count: 2, size: 4 });
    expect(await pictures.usage('b')).toEqual({ count: 0, size: 0 });
  });

  test('an outbox has one holder until the claim runs out or is released', async () => {
    const { commit, notices } = await open();
    await commit(change('a', 1, { notices: ['first', 'second'] }));
    await commit(change('a', 2, { notices: ['third'] }));
    expect(await notices.waiting(100)).toEqual(['a']);
    const claims = await Promise.all([notices.claim('a', 100, 200), notices.claim('a', 100, 200)]);
    expect(claims.toSorted()).toEqual([false, true]);
    expect([await notices.waiting(199), await notices.waiting(200)]).toEqual([[], ['a']]);

    await notices.remove('a', await notices.oldest('a', 1));
    await notices.release('a', 150);
    expect(await notices.claim('a', 150, 250)).toBe(true);
    expect(await notices.oldest('a', 9)).toMatchObject([{ data: 'second' }, { data: 'third' }]);
  });

  test('a setting keeps its first value', async () => {
    const { settings } = await open();
    const [one, other] = await Promise.all([settings.keep('key', 'one'), settings.keep('key', 'other')]);
    expect([other, await settings.keep('key', 'later')]).toEqual([one, one]);
  });

  test('a watcher hears of what another process writes', async () => {
    const place = await newPlace();
    const [store, other] = [await withCampaigns(await testStore(place), 'a'), await testStore(place)];
    const heard = vi.fn();
    await store.watch(heard, heard);
    await other.commit(change('a', 1));
    await expect.poll(() => heard.mock.calls.length, { timeout: 10_000 }).toBe(1);
    await other.campaigns.remove('a');
    await expect.poll(() => heard.mock.calls.length, { timeout: 10_000 }).toBe(2);
  });
});
