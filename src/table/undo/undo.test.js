import { expect, test } from 'vitest';
import { openParty } from '../../../test/support/party.js';
import { LIMITS } from '../limits.ts';

test('an undo takes back every effect, and the card stays, struck through', async () => {
  const { gm, two, pip, mira } = await openParty();
  const { item } = await gm.act('item.add', { character: pip, name: 'Glass axe', damage: '1d8', die: 4 });
  const { id } = await gm.action('attack', { character: pip, target: mira, item, dice: [20, 1, 8, 1] });
  expect([gm.sheet(mira).down, gm.sheet(pip).items]).toEqual([true, []]);
  expect(gm.view().prompts).not.toEqual([]);

  const pushes = two.listen();
  await gm.act('undo', { action: id });
  expect([gm.sheet(mira).hitPoints, gm.sheet(pip).items.length, gm.view().prompts]).toEqual([6, 1, []]);
  expect(pushes).toMatchObject([{ revised: [{ id, card: { undone: true } }] }]);
  expect(await gm.refused('undo', { action: id })).toMatchObject({ code: 'already-undone' });
});

test('later actions that depend on it are shown, and undone only when asked', async () => {
  const { gm, pip, mira } = await openParty();
  const hit = () => gm.action('attack', { character: pip, target: mira, dice: [15, 2, 1] });
  const [first, second] = [await hit(), await hit()];
  await gm.act('roll', { notation: '1d6' });
  expect(await gm.refused('undo', { action: first.id })).toMatchObject({ dependents: [{ id: second.id }] });
  expect(await gm.act('undo', { action: first.id, withDependents: true })).toEqual({ undone: [first.id, second.id] });
  expect(gm.sheet(mira).hitPoints).toBe(6);
});

test('a player undoes only their own actions without dice, and nobody else’s with them', async () => {
  const { gm, one, two, pip } = await openParty();
  const add = () => one.action('item.add', { character: pip, name: 'Rope' });
  const { id } = await add();
  await two.refused('undo', { action: id });
  await one.act('undo', { action: id });
  await one.refused('undo', { action: (await one.action('roll', { notation: '1d6' })).id });

  const again = await add();
  await gm.act('check', { character: pip, secret: 'gm' });
  const refusal = await one.refused('undo', { action: again.id, withDependents: true });
  expect(refusal).toEqual({ code: 'undo-blocked', detail: expect.any(String) });
});

test('whoever has handed a character over can no longer undo what they did with it', async () => {
  const { gm, one, two, pip } = await openParty();
  const { id } = await one.action('item.add', { character: pip, name: 'Rope' });
  await gm.act('character.assign', { character: pip, seat: two.id });
  expect(await one.refused('undo', { action: id })).toMatchObject({ code: 'cannot-undo' });
  await gm.act('undo', { action: id });
  expect(gm.sheet(pip).items).toEqual([]);
});

test('a secret action looks to a player like one that never was', async () => {
  const { gm, one } = await openParty();
  const { id } = await gm.action('roll', { notation: '1d6', secret: true });
  expect(await one.refused('undo', { action: id })).toEqual(await one.refused('undo', { action: 'nothing' }));
});

test('posts, notes, reveals and ticked-off to-dos neither block an undo nor go with it', async () => {
  const { gm, one, pip } = await openParty();
  const { character } = await gm.act('npc.create', { name: 'Lurker', hidden: true });
  const { id } = await gm.action('attack', { character, target: pip, dice: [20, 1, 4], post: { text: 'Claws!' } });
  await gm.act('attack', { character, target: pip, dice: [20, 1, 4] });
  await gm.act('prompt.dismiss', { prompt: gm.view().prompts[0].id });
  await gm.act('npc.reveal', { characters: [character] });
  await one.act('note.set', { character: pip, text: 'Ouch' });
  await gm.act('undo', { action: id, withDependents: true });
  expect(one.sheet(pip)).toMatchObject({ hitPoints: 6, notes: 'Ouch' });
  expect(one.sheet(character).name).toBe('Lurker');
  expect(await one.knows()).toContain('Claws!');
});

test('undoing a character’s creation frees its player to make another', async () => {
  const { sit } = await openParty();
  const three = await sit('Three');
  const create = () => three.action('character.create', { name: 'Tam', background: 'Smith', languages: [] });
  const { id, result } = await create();
  await three.act('undo', { action: id });
  expect(three.sheet(result.character)).toBeUndefined();
  expect(three.sheet((await create()).result.character).name).toBe('Tam');
});

test('the journal is short', async () => {
  const { gm } = await openParty();
  const { id } = await gm.action('roll', { notation: '1d6' });
  for (let count = 0; count < LIMITS.journal + 50; count++) await gm.act('roll', { notation: '1d6' });
  expect(await gm.refused('undo', { action: id })).toMatchObject({ code: 'too-late' });
});
