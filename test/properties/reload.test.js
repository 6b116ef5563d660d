import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Campaigns } from '../../src/campaigns/index.ts';
import { patchView } from '../../src/table/view/push.ts';
import { testStore } from '../support/databases.js';
import { GAME_IDS, openRandomTable, randomMoves } from '../support/random-play.js';
import { seatAt } from '../support/table.js';

test.each(GAME_IDS)('%s: reloading from the store after every action changes nothing', async (game) => {
  const store = await testStore();
  const property = fc.asyncProperty(randomMoves(30), async (seeds) => {
    const table = await openRandomTable(game, { store });
    await table.play(seeds, async () => {
      const reloaded = await new Campaigns(store).open(table.campaign.id);
      for (const seat of [table.gm, table.two]) expect(seatAt(reloaded, seat.id).view()).toEqual(seat.view());
    });
  });
  await fc.assert(property, { numRuns: 8, endOnFailure: true });
});

test.each(GAME_IDS)('%s: the pushes alone keep a page’s view and feed up to date', async (game) => {
  const store = await testStore();
  const property = fc.asyncProperty(randomMoves(30), async (seeds) => {
    const table = await openRandomTable(game, { store });
    const [view, feed, pushes] = [table.two.view(), await table.two.feed(), table.two.listen()];
    await table.play(seeds);
    expect(pushes.reduce((held, push) => patchView(held, push.view ?? {}), view)).toEqual(table.two.view());
    expect([...pushes.flatMap(({ entries = [] }) => entries).reverse(), ...feed]).toEqual(await table.two.feed());
  });
  await fc.assert(property, { numRuns: 8, endOnFailure: true });
});
