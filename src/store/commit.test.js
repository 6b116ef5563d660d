import fc from 'fast-check';
import { expect, test } from 'vitest';
import { change, entry, withCampaigns } from '../../test/support/changes.js';
import { onBothDatabases, testStore } from '../../test/support/databases.js';
import { openStore } from './index.ts';

const hero = (data) => ({ kind: 'character', id: 'hero', data });

onBothDatabases((newPlace) => {
  const open = async (...ids) => withCampaigns(await testStore(await newPlace()), ...ids);

  test('a commit saves records, entries, journal, answer, notices and the time to wake', async () => {
    const store = await open('a', 'b');
    const parts = {
      records: [hero({ health: 20 })],
      entries: [entry(1, { basis: { dice: [4] } })],
      journal: [{ id: 'first', seq: 1, data: ['before'] }],
      answer: { key: 'retry', data: { total: 4 }, at: 1000 },
      notices: ['one', 'two'],
      wakeAt: 2e12,
    };
    expect(await store.commit(change('a', 1, parts))).toBe(true);

    expect(await store.campaigns.load('a')).toEqual({ game: 'chess', version: 1, records: parts.records });
    expect(await store.entries.basis('a', 'entry-1')).toEqual({ dice: [4] });
    expect(await store.journal.all('a')).toEqual(parts.journal);
    expect(await store.answers.find('a', 'retry')).toEqual({ total: 4 });
    expect(await store.notices.oldest('a', 9)).toMatchObject([{ data: 'one' }, { data: 'two' }]);
    expect([await store.campaigns.due(2e12 - 1), await store.campaigns.due(2e12)]).toEqual([[], ['a']]);
    expect(await store.campaigns.load('b')).toEqual({ game: 'chess', version: 0, records: [] });
    expect(await store.answers.find('b', 'retry')).toBeUndefined();
  });

  test('a later commit replaces, removes and forgets', async () => {
    const store = await open('a');
    const line = (seq, data) => ({ id: `line-${seq}`, seq, data });
    const foe = (data) => ({ kind: 'character', id: 'foe', data });
    await store.commit(change('a', 1, { records: [hero(1), foe(1)], journal: [line(1, 'done')], wakeAt: 5 }));
    await store.commit(change('a', 2, { journal: [line(2, 'done')], wakeAt: 5 }));
    const journal = [line(3, 'done'), line(2, 'undone')];
    await store.commit(change('a', 3, { records: [hero(2), foe(null)], journal, forgetJournalBefore: 2 }));

    expect((await store.campaigns.load('a')).records).toEqual([hero(2)]);
    expect(await store.journal.all('a')).toEqual(journal.toReversed());
    expect(await store.campaigns.due(9)).toEqual([]);
  });

  test('a change that does not follow the stored version saves nothing', async () => {
    const store = await open('a');
    const attempts = [
      change('a', 2),
      change('a', 1, { records: [hero('first')] }),
      change('a', 1, { records: [hero(2)] }),
    ];
    expect(await Promise.all([...attempts, change('gone', 1)].map(store.commit))).toEqual([false, true, false, false]);
    expect(await store.campaigns.load('a')).toMatchObject({ version: 1, records: [hero('first')] });
  });

  test('a change that fails halfway saves nothing, and the others of its group are saved', async () => {
    const store = await open('a', 'b', 'c');
    const clashing = [entry(1), entry(1, { id: 'same-seq' })];
    const outcomes = await Promise.allSettled([
      store.commit(change('a', 1, { records: [hero(1)] })),
      store.commit(change('b', 1, { records: [hero(1)], entries: clashing })),
      store.commit(change('c', 1, { records: [hero(1)] })),
    ]);
    expect(outcomes).toMatchObject([{ value: true }, { status: 'rejected' }, { value: true }]);
    expect(await store.campaigns.load('b')).toMatchObject({ version: 0, records: [] });
    expect(await store.campaigns.load('c')).toMatchObject({ version: 1, records: [hero(1)] });
  });

  test('a reader never sees a version without its records', async () => {
    const store = await open('a');
    for (let version = 1; version <= 30; version++) {
      const committed = store.commit(change('a', version, { records: [hero(version)] }));
      for (let reads = 0; reads < 5; reads++) {
        const loaded = await store.campaigns.load('a');
        expect(loaded.records[0]?.data ?? 0).toBe(loaded.version);
        await new Promise(setImmediate);
      }
      await committed;
    }
  });

  test('more campaigns and rows than one statement takes are all saved', async () => {
    const ids = Array.from({ length: 130 }, (_, index) => `campaign-${index}`);
    const store = await open(...ids);
    const records = ids.map((id) => ({ kind: 'gear', id, data: id }));
    const saved = await Promise.all(ids.map((id) => store.commit(change(id, 1, { records, forgetJournalBefore: 1 }))));
    expect(saved).not.toContain(false);
    expect((await store.campaigns.load(ids.at(-1))).records).toHaveLength(130);
  });

  test('any text comes back exactly, NULs and lone surrogates included', async () => {
    const store = await open('a');
    const text = fc.string({ unit: fc.constantFrom('\0', '\ud800', '\udfff', '🐉', "'", '\\', '"', '\n', 'é') });
    let version = 0;
    await fc.assert(
      fc.asyncProperty(text, async (typed) => {
        const record = { kind: 'ability', id: typed, data: { [typed]: typed } };
        const entries = [entry(++version, { data: typed, words: typed })];
        await store.commit(change('a', version, { records: [record], entries }));
        expect((await store.campaigns.load('a')).records).toContainEqual(record);
        expect(await store.entries.page({ campaign: 'a', containing: [typed], limit: 1 })).toMatchObject([
          { data: typed },
        ]);
        expect(await store.campaigns.byInvite(typed)).toBeUndefined();
      }),
      { numRuns: 40 },
    );
  });

  test('closing waits for the commits under way', async () => {
    const place = await newPlace();
    const store = await withCampaigns(await openStore(place), 'a');
    const committed = store.commit(change('a', 1));
    await store.close();
    expect(await committed).toBe(true);
    expect(await (await testStore(place)).campaigns.version('a')).toBe(1);
  });

  test('of two processes that commit the same versions, one wins each', async () => {
    const place = await newPlace();
    const ids = ['a', 'b', 'c', 'd'];
    const stores = [await withCampaigns(await testStore(place), ...ids), await testStore(place)];
    for (let version = 1; version <= 10; version++) {
      const [one, other] = await Promise.all([
        Promise.all(ids.map((id) => stores[0].commit(change(id, version)))),
        Promise.all(ids.toReversed().map((id) => stores[1].commit(change(id, version)))),
      ]);
      expect(one).toEqual(other.toReversed().map((won) => !won));
    }
  });
});
