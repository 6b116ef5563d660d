import { expect, test } from 'vitest';
import { openParty } from '../../../test/support/party.js';

test('each called player gets a prompt, and the GM can roll for a straggler or cancel', async () => {
  const { gm, one, two, pip, mira } = await openParty();
  await gm.act('call', { characters: [pip, mira], check: { difficulty: 10 } });
  expect(one.view()).toMatchObject({ prompts: [{ character: pip }], waitingOn: [one.id, two.id] });

  const [pips, miras] = gm.view().prompts.map(({ id }) => id);
  await two.refused('prompt.dismiss', { prompt: miras });
  expect(await gm.act('prompt.answer', { prompt: pips, dice: [10] })).toMatchObject({ success: true });
  await gm.act('prompt.dismiss', { prompt: miras });
  expect(two.view()).toMatchObject({ prompts: [], waitingOn: [] });
});

test('a player adds to a called check, but cannot change what was asked', async () => {
  const { gm, one, pip } = await openParty();
  await gm.act('settings.change', { playerDice: true });
  await gm.act('call', { characters: [pip], check: { difficulty: 10, disadvantage: ['Mud'] } });
  const prompt = one.view().prompts[0].id;
  await one.refused('prompt.answer', { prompt, choices: { difficulty: 1 } });
  const choices = { proficiency: 'Years at sea', disadvantage: [] };
  expect(await one.act('prompt.answer', { prompt, choices, dice: [17, 3] })).toMatchObject({ total: 7 });
});

test('a roll that only the GM sees gives its roller no result', async () => {
  const { gm, one, pip } = await openParty();
  await gm.act('call', { characters: [pip], check: { difficulty: 10, secret: 'gm' } });
  expect(await one.act('prompt.answer', { prompt: one.view().prompts[0].id })).toEqual({});
  expect((await gm.latest()).card.type).toBe('check');
});

test('a call is refused if it is not a valid check, or its player is not in the scene', async () => {
  const { gm, one, pip, mira } = await openParty();
  await gm.refused('call', { characters: [pip], check: { dificulty: 10 } });
  const { scene } = await gm.act('scene.create', { title: 'Cellar', seats: [one.id] });
  expect(await gm.refused('call', { characters: [mira], scene })).toMatchObject({ code: 'not-in-scene' });
});

test('the answer lands in the scene of the call', async () => {
  const { gm, one, two, pip } = await openParty();
  const { scene } = await gm.act('scene.create', { title: 'Cellar', seats: [one.id] });
  const pushes = two.listen();
  await gm.act('call', { characters: [pip], scene });
  await one.act('prompt.answer', { prompt: one.view().prompts[0].id });
  expect([(await one.latest()).scene, pushes]).toEqual([scene, []]);
});

test('a request for a post is answered by the next open post in its scene', async () => {
  const { gm, one } = await openParty();
  await gm.act('post.request', { seats: [one.id], text: 'What do you do?' });
  await one.act('post', { text: 'Soon!', scene: 'talk' });
  await one.act('post', { text: '/w GM Can I?' });
  expect(gm.view().waitingOn).toEqual([one.id]);
  await one.act('post', { text: 'I run.' });
  expect(gm.view().waitingOn).toEqual([]);
});
