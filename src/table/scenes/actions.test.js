import { expect, test } from 'vitest';
import { openParty } from '../../../test/support/party.js';
import { rejectionOf } from '../../../test/support/refusals.js';

test('a scene prepared hidden opens with its posts, NPCs and handouts', async () => {
  const { gm, one } = await openParty();
  const { scene } = await gm.act('scene.create', { title: 'The crypt', seats: [] });
  await gm.act('post', { text: 'Bones everywhere.', scene });
  await gm.act('npc.create', { name: 'Ghoul', scene });
  await gm.act('handout.create', { title: 'Epitaph', text: 'Gone fishing', scene });
  expect(await one.knows()).not.toMatch(/crypt|Bones|Ghoul|Epitaph/);
  expect(await one.refused('post', { text: 'Hi', scene })).toEqual(
    await one.refused('post', { text: 'Hi', scene: 'none' }),
  );
  expect(await rejectionOf(one.feed({ scene }))).toEqual(await rejectionOf(one.feed({ scene: 'none' })));

  const pushes = one.listen();
  await gm.act('scene.update', { scene, seats: 'all' });
  expect(pushes).toMatchObject([{ stale: ['feed'] }]);
  for (const word of ['crypt', 'Bones', 'Ghoul', 'Gone fishing']) expect(await one.knows()).toContain(word);
});

test('closing a scene stops play in it, and never widens its audience', async () => {
  const { gm, one, two } = await openParty();
  const { scene } = await gm.act('scene.create', { title: 'The cellar', seats: [one.id] });
  await one.act('post', { text: 'A trapdoor!', scene });
  await gm.act('scene.update', { scene, closed: true });
  expect(await one.refused('post', { text: 'One more thing', scene })).toMatchObject({ code: 'scene-closed' });
  expect(await one.knows()).toContain('trapdoor');
  expect(await two.knows()).not.toMatch(/cellar|trapdoor/);
});

test('the main scene and table talk stay open to all', async () => {
  const { gm } = await openParty();
  expect(await gm.refused('scene.update', { seats: [] })).toMatchObject({ code: 'always-open' });
  expect(await gm.refused('scene.update', { scene: 'talk', closed: true })).toMatchObject({ code: 'always-open' });
});

test('NPCs and handouts are revealed when and to whom the GM likes', async () => {
  const { gm, one, two } = await openParty();
  const { character } = await gm.act('npc.create', { name: 'Lurker', hidden: true });
  const { handout } = await gm.act('handout.create', { title: 'The will', text: 'All to the cat', hidden: true });
  await gm.act('post', { text: 'Boo.', as: character });
  await gm.act('npc.reveal', { characters: [character], seats: [one.id] });
  await gm.act('handout.update', { handout, seats: [one.id] });
  expect(one.view()).toMatchObject({
    characters: [{}, {}, { name: 'Lurker' }],
    handouts: [{ text: 'All to the cat' }],
  });
  expect((await two.latest()).post.speaker).toEqual({ name: 'Someone unseen' });
  expect(await two.knows()).not.toMatch(/Lurker|The will/);
});

test('an action follows its fight into a private scene, but never out of one', async () => {
  const { gm, one, two, pip, mira } = await openParty();
  const { scene } = await gm.act('scene.create', { title: 'The cellar', seats: [one.id] });
  const { character: rat } = await gm.act('npc.create', { name: 'Rat', hitPoints: 50 });
  expect(await gm.refused('fight.start', { fighters: [mira, rat], scene })).toMatchObject({ code: 'not-in-scene' });
  await gm.act('fight.start', { fighters: [pip, rat], scene });
  expect(await gm.refused('fight.end')).toMatchObject({ code: 'no-fight' });
  await one.act('attack', { character: pip, target: rat });
  expect((await one.latest()).scene).toBe(scene);
  await gm.act('fight.end', { scene });

  await gm.act('fight.start', { fighters: [pip, mira] });
  expect(await one.refused('attack', { character: pip, target: mira, scene })).toMatchObject({ code: 'other-scene' });
  await gm.act('call', { characters: [pip] });
  await one.refused('prompt.answer', { prompt: one.view().prompts[0].id, scene, post: { text: 'A trapdoor!' } });
  expect(await two.knows()).not.toContain('trapdoor');
});
