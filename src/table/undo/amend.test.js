import { expect, test } from 'vitest';
import { openParty } from '../../../test/support/party.js';

test('an amendment keeps the dice, rolls only what is missing, and keeps that too', async () => {
  const { gm, two, pip, mira } = await openParty();
  const { id: action } = await gm.action('attack', { character: pip, target: mira, dice: [9, 12] });
  expect(await gm.act('amend', { action, changes: { modifier: 4 }, dice: [3] })).toMatchObject({ hit: true });
  expect(gm.sheet(mira).hitPoints).toBe(3);
  expect((await two.latest()).card.amended).toBe(true);

  await gm.act('amend', { action, changes: { modifier: null } });
  expect(gm.sheet(mira).hitPoints).toBe(6);
  await gm.act('amend', { action, changes: { modifier: 5 } });
  expect(gm.sheet(mira).hitPoints).toBe(3);
  await gm.act('undo', { action });
  expect(gm.sheet(mira).hitPoints).toBe(6);
});

test('it uses the sheet as it was, however much later', async () => {
  const { gm, pip } = await openParty();
  const { id: action } = await gm.action('check', { character: pip, dice: [10] });
  await gm.act('advance.grant', { character: pip });
  await gm.act('advance', { character: pip, track: 'proficiency' });
  const changes = { proficiency: 'Years at sea', difficulty: 15 };
  expect(await gm.act('amend', { action, changes })).toMatchObject({ total: 14, success: false });
  expect(gm.sheet(pip).proficiency).toBe(5);
});

test('where later play is in the way, the card is corrected and the GM is offered the difference', async () => {
  const { gm, pip, mira } = await openParty();
  const { id: action } = await gm.action('attack', { character: pip, target: mira, modifier: 4, dice: [9, 12, 3] });
  await gm.act('attack', { character: pip, target: mira, dice: [15, 2, 1] });
  expect(await gm.act('amend', { action, changes: { modifier: 0 } })).toMatchObject({ hit: false });
  expect(gm.sheet(mira).hitPoints).toBe(2);

  const [todo] = gm.view().prompts;
  await gm.act('prompt.answer', { prompt: todo.id });
  expect([gm.sheet(mira).hitPoints, gm.view().prompts]).toEqual([5, []]);
});

test('a called check can be amended, and its hidden difficulty stays hidden', async () => {
  const { gm, one, pip } = await openParty();
  await gm.act('call', { characters: [pip], check: { difficulty: 731 }, hideDifficulty: true });
  const { id: action } = await one.action('prompt.answer', { prompt: one.view().prompts[0].id });
  const pushes = one.listen();
  await gm.act('amend', { action, changes: { difficulty: 732 } });
  expect([pushes, (await one.latest()).card.amended, one.view().prompts]).toEqual([[], false, []]);
  expect(await one.knows()).not.toMatch(/\b73[12]\b/);
});

test('it cannot change who rolled or who sees the roll, and is the GM’s alone', async () => {
  const { gm, one, pip, mira } = await openParty();
  const { id: action } = await one.action('check', { character: pip, secret: true });
  await gm.refused('amend', { action, changes: { character: mira } });
  await gm.refused('amend', { action, changes: { secret: null } });
  await gm.refused('amend', { action, changes: { modifier: 'lots' } });
  await one.refused('amend', { action, changes: { modifier: 9 } });
  await gm.act('amend', { action, changes: { modifier: 1 } });
  expect((await one.latest()).card.amended).toBe(true);
});

test('a difference that no adjustment covers is named in a to-do', async () => {
  const { gm, pip, mira } = await openParty();
  const { item } = await gm.act('item.add', { character: pip, name: 'Glass axe', die: 4 });
  const { id: action } = await gm.action('attack', { character: pip, target: mira, item, dice: [2, 12, 1] });
  await gm.act('check', { character: pip });
  await gm.act('amend', { action, changes: { item: null } });
  expect(gm.view().prompts).toMatchObject([{ text: expect.stringContaining('Glass axe would be d4, not gone.') }]);
});
