import { expect, test } from 'vitest';
import { openParty } from '../../../test/support/party.js';

test('a name sent in place of an id gets the id, unless the character is hidden', async () => {
  const { gm, one, pip } = await openParty();
  await gm.act('npc.create', { name: 'Lurker', hidden: true });
  expect((await one.refused('check', { character: 'pip' })).detail).toContain(pip);
  expect(await one.refused('check', { character: 'Lurker' })).toEqual(
    await one.refused('check', { character: 'Nobody' }),
  );
});

test('NPCs are retired together or not at all, and unseen by players', async () => {
  const { gm, one, pip } = await openParty();
  const { characters } = await gm.act('npc.create', { name: 'Lurker', hidden: true, count: 2 });
  const retired = () => characters.map((id) => gm.sheet(id).retired);
  expect(await gm.refused('npc.retire', { characters: [...characters, pip] })).toMatchObject({ code: 'not-npc' });
  expect(retired()).toEqual([false, false]);
  await gm.act('npc.retire', { characters });
  expect(retired()).toEqual([true, true]);
  expect(await one.knows()).not.toContain('Lurker');
});
