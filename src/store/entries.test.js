import fc from 'fast-check';
import { expect, test } from 'vitest';
import { change, entry, withCampaigns } from '../../test/support/changes.js';
import { onBothDatabases, testStore } from '../../test/support/databases.js';

const seqs = (entries) => entries.map(({ seq }) => seq);

onBothDatabases((newPlace) => {
  const open = async () => withCampaigns(await testStore(await newPlace()), 'a', 'b');

  test('a page is what filtering the whole feed would give', async () => {
    const store = await open();
    const scenes = Array.from({ length: 120 }, (_, index) => `scene-${index}`);
    const words = ['100% dragon', 'a_b', 'axb', 'дракон', ''];
    const all = Array.from({ length: 300 }, (_, index) =>
      entry(index + 1, { scene: scenes[index % 2 ? index % 3 : index % 120], words: words[index % 5] }),
    );
    await store.commit(change('a', 1, { entries: all }));
    await store.commit(change('b', 1, { entries: [entry(301, { scene: scenes[0] })] }));

    const queries = fc.record(
      {
        scenes: fc.oneof(fc.subarray(scenes.slice(0, 5)), fc.constant(scenes)),
        before: fc.nat(310),
        after: fc.nat(310),
        containing: fc.subarray(['%', 'a_b', 'ако', 'DRAGON', 'dragon'], { maxLength: 2 }),
        limit: fc.integer({ min: 1, max: 200 }),
      },
      { requiredKeys: ['limit'] },
    );
    await fc.assert(
      fc.asyncProperty(queries, async (query) => {
        const { before = Infinity, after = 0, containing = [] } = query;
        const matching = all
          .filter(({ seq, words }) => seq < before && seq > after && containing.every((part) => words.includes(part)))
          .filter(({ scene }) => query.scenes?.includes(scene) ?? true);
        const expected = ('after' in query ? matching : matching.toReversed()).slice(0, query.limit);
        expect(seqs(await store.entries.page({ campaign: 'a', ...query }))).toEqual(seqs(expected));
      }),
    );
  });

  test('a search of a long feed finds each entry once, in either direction', async () => {
    const store = await open();
    const all = Array.from({ length: 4500 }, (_, index) => entry(index + 1, { words: 'dragon' }));
    await store.commit(change('a', 1, { entries: all }));
    const search = async (query) => seqs(await store.entries.page({ campaign: 'a', containing: ['drag'], ...query }));
    expect(await search({ limit: 4400 })).toEqual(seqs(all).reverse().slice(0, 4400));
    expect(await search({ limit: 5000, after: 0, scenes: ['main'] })).toEqual(seqs(all));
  });

  test('an edited entry keeps its place and its basis, and counts as changed', async () => {
    const store = await open();
    for (const seq of [1, 2, 3]) await store.commit(change('a', seq, { entries: [entry(seq, { basis: seq })] }));
    const edits = [entry(1, { data: 'edited' }), entry(3, { basis: 'amended' })];
    await store.commit(change('a', 4, { entries: [entry(4), ...edits] }));

    expect(await store.entries.byIds('a', ['entry-1', 'unknown'])).toEqual([
      { id: 'entry-1', seq: 1, scene: 'main', version: 4, data: 'edited' },
    ]);
    const bases = await Promise.all([1, 3, 4].map((seq) => store.entries.basis('a', `entry-${seq}`)));
    expect(bases).toEqual([1, 'amended', undefined]);
    expect(seqs(await store.entries.changedSince('a', 2))).toEqual([1, 3, 4]);
    expect(await store.entries.changedSince('a', 4)).toEqual([]);
    expect(await store.entries.byIds('b', ['entry-1'])).toEqual([]);
  });
});
