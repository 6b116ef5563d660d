import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testStore } from '../support/databases.js';
import { GAME_IDS, openRandomTable, randomMoves } from '../support/random-play.js';

test.each(GAME_IDS)('%s: an allowed undo equals the history without that action', async (game) => {
  const store = await testStore();
  let undos = 0;
  const property = fc.asyncProperty(randomMoves(40), fc.noBias(fc.nat()), async (seeds, which) => {
    const table = await openRandomTable(game, { store });
    const history = await table.play(seeds);
    const undone = new Set();
    const undo = async (action, withDependents) => {
      const step = { name: `undo-${action}`, seed: 0, who: 'gm', type: 'undo', input: { action, withDependents } };
      for (const id of (await table.send(step)).result?.undone ?? []) undone.add(id);
    };
    // Some that nothing depends on, wherever they are, and then one with its whole chain.
    for (const { id } of history.filter((_, index) => (index + which) % 3 === 0)) await undo(id, false);
    await undo(history[which % history.length].id, true);
    undos += undone.size;

    const without = await openRandomTable(game, { store });
    for (const step of history.filter(({ id }) => !undone.has(id))) {
      expect(await without.send(step), JSON.stringify(step)).not.toHaveProperty('refusal');
    }
    expect(table.gm.view()).toEqual(without.gm.view());
  });
  await fc.assert(property, { numRuns: 20, endOnFailure: true });
  expect(undos).toBeGreaterThan(40);
});
