import { expect, test } from 'vitest';
import { dragonsParty } from '../../../../test/support/here-be-dragons.js';

test('a check shows its working, and is judged if it has a difficulty', async () => {
  const { gm, one, slug, lines } = await dragonsParty();
  const check = { character: slug, ability: 'ranged combat', perks: ['steady hand'], modifier: -1, dice: [10, 1, 4] };
  expect(await gm.act('check', check)).toEqual({ total: 21, success: null, fumble: false });
  expect((await one.latest()).card.facts[0].working).toBe(
    '10→4, 1 + Ranged Combat 5 + Steady Hand 2 − modifier 1 = 21',
  );
  await gm.act('check', { ...check, difficulty: 22, hideDifficulty: true });
  expect([(await lines(gm))[1], (await lines(one))[1]]).toEqual(['Failure against 22', 'Failure']);
});

test('H3: an Advanced Ability needs a point, unless the GM overrides, visibly', async () => {
  const { gm, one, slug, lines } = await dragonsParty();
  expect((await one.refused('check', { character: slug, ability: 'Medicine' })).code).toBe('untrained');
  await gm.act('check', { character: slug, ability: 'Medicine', override: true });
  expect((await lines(one)).at(-1)).toContain('The GM overrode');
});

test('HR1: a Fumble leaves the GM a to-do that holds nobody up', async () => {
  const { gm, slug, todos } = await dragonsParty();
  await gm.act('check', { character: slug, ability: 'Stealth', difficulty: 3, dice: [1, 1] });
  expect(todos()).toMatchObject([{ text: 'Slug fumbled Stealth. Say what goes wrong.' }]);
  expect(gm.view().waitingOn).toEqual([]);
});

test('H8: the GM can have a drawn contest rolled again', async () => {
  const { gm, slug, vera, todos } = await dragonsParty();
  const sneak = { character: slug, ability: 'Stealth', against: { character: vera, ability: 'Awareness' } };
  expect((await gm.act('contest', { ...sneak, dice: [5, 5, 4, 6] })).outcome).toBe('draw');
  expect((await gm.act('prompt.answer', { prompt: todos()[0].id, dice: [5, 5, 4, 5] })).outcome).toBe('win');
  expect(todos()).toEqual([]);
});

test('HR11: any roll ticks its Ability: failures, defence and initiative too', async () => {
  const { gm, two, slug, vera, npc } = await dragonsParty();
  const witch = await npc('Witch', { abilities: { Sorcery: 1 } });
  await gm.act('check', { character: vera, ability: 'Driving', difficulty: 40, dice: [2, 3] });
  await gm.act('attack', { character: witch, ability: 'Sorcery', targets: [vera] });
  await gm.act('fight.start', { fighters: [vera, witch] });
  expect([two.sheet(vera).ticks, gm.sheet(slug).ticks, gm.sheet(witch).ticks]).toEqual([
    ['Driving', 'Reactions', 'Sorcery'],
    [],
    [],
  ]);
});

test('HR11: a secret roll’s tick stays hidden until the improvement rolls, which clear the ticks', async () => {
  const { gm, one, two, slug, lines } = await dragonsParty();
  const before = await two.knows();
  await one.act('check', { character: slug, ability: 'Stealth', secret: true });
  expect([one.sheet(slug).ticks, gm.sheet(slug).ticks, await two.knows()]).toEqual([[], ['Stealth'], before]);
  await gm.act('session.end', { dice: [4] });
  expect(await lines(two)).toContain('Slug’s Stealth rises to 4');
  expect(gm.sheet(slug).ticks).toEqual([]);
});

test('a tick from a private scene shows only to those in it', async () => {
  const { gm, one, two, slug } = await dragonsParty();
  const { scene } = await gm.act('scene.create', { title: 'The vault', seats: [one.id] });
  await one.act('check', { character: slug, ability: 'Stealth', scene });
  expect([one.sheet(slug).ticks, two.sheet(slug).ticks]).toEqual([['Stealth'], []]);
});

test('a called check lets its player invoke a Perk, and can be amended with the same dice', async () => {
  const { gm, one, slug } = await dragonsParty();
  await gm.act('call', { characters: [slug], check: { ability: 'Ranged Combat', difficulty: 18 } });
  const answer = { prompt: one.view().prompts[0].id, choices: { perks: ['Steady Hand'] } };
  const { id, result } = await one.action('prompt.answer', answer);
  expect((await gm.act('amend', { action: id, changes: { perks: null } })).total).toBe(result.total - 2);
});

test('an Ability that the campaign hides still works for whoever has it', async () => {
  const { gm, one, two, slug, vera } = await dragonsParty();
  await gm.act('content.hide', { section: 'abilities', name: 'Driving' });
  expect((await one.act('check', { character: slug, ability: 'Driving' })).total).toBeGreaterThan(2);
  expect(one.sheet(slug).retained).toMatchObject([{ name: 'Driving', characteristic: 'body' }]);
  expect((await two.refused('check', { character: vera, ability: 'Driving' })).code).toBe('unknown-name');
});
