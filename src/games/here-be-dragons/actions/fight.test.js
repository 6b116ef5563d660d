import { expect, test } from 'vitest';
import { dragonsParty } from '../../../../test/support/here-be-dragons.js';

/** The order is Slug, Vera, Dr Krane, a thug. */
async function fight(settings) {
  const table = await dragonsParty();
  const { gm, slug, vera, npc } = table;
  const [krane, thug] = [await npc('Dr Krane'), await npc('Thug', { named: false })];
  if (settings) await gm.act('settings.change', settings);
  await gm.act('fight.start', { fighters: [thug, krane, vera, slug], dice: [1, 4, 6, 9] });
  const hit = (character, target, dice, more) =>
    gm.act('attack', { character, ability: 'Brawling', targets: [target], dice, ...more });
  return { ...table, krane, thug, hit, state: () => gm.view().fight };
}

test('H11, HR4: a Move and an Action on one’s own turn, and checks at any time', async () => {
  const { one, two, slug, vera, krane } = await fight();
  const punch = (character) => ({ character, ability: 'Brawling', targets: [krane] });
  expect((await two.refused('attack', punch(vera))).code).toBe('not-your-turn');
  expect((await two.refused('turn.end', {})).code).toBe('not-your-turn');
  await two.act('check', { character: vera, ability: 'Awareness' });
  await one.act('attack', punch(slug));
  await one.act('turn.move', { character: slug });
  expect((await one.refused('heal', { character: slug, ability: 'Stealth', target: slug })).code).toBe('already-spent');
  expect((await one.refused('turn.move', { character: slug })).code).toBe('already-spent');
  await one.act('turn.end', {});
  expect(one.view()).toMatchObject({ fight: { current: vera }, waitingOn: [two.id] });
});

test('HR7: allies gang up, until the GM changes their sides', async () => {
  const { gm, slug, vera, krane, thug, hit } = await fight();
  await hit(slug, krane, [2, 2, 9, 9], { endTurn: true });
  expect((await hit(vera, krane, [2, 2, 9, 9], { endTurn: true })).total).toBe(6);
  await hit(krane, slug, [2, 2, 9, 9], { endTurn: true });
  await gm.act('fight.side', { character: thug, side: 'Heroes' });
  expect((await hit(thug, slug, [2, 2, 9, 9])).total).toBe(4);
});

test('HR14: the GM can make a foe named mid-fight', async () => {
  const { gm, slug, thug, hit } = await fight();
  await gm.act('character.adjust', { character: thug, named: true });
  await hit(slug, thug, [9, 9, 2, 2, 3]);
  expect(gm.sheet(thug).health).toBe(7);
});

test('the GM brings in, reorders, skips and takes out fighters', async () => {
  const { gm, slug, vera, krane, thug, npc, state } = await fight();
  const late = await npc('Latecomer');
  await gm.act('fight.join', { fighters: [late], dice: [3] });
  await gm.act('fight.reorder', { character: thug, place: 2 });
  await gm.act('fight.leave', { character: krane });
  await gm.act('turn.end', { character: thug });
  await gm.act('turn.end', {});
  expect(state()).toMatchObject({ order: [slug, thug, vera, late], current: vera });
  expect((await gm.refused('fight.join', { fighters: [late] })).code).toBe('already-fighting');
});

test('H19, HR10: a fallen party is the GM’s to-do, and only the GM ends the fight', async () => {
  const { gm, slug, vera, krane, todos, state } = await fight();
  for (const character of [slug, vera]) await gm.act('character.adjust', { character, health: 0 });
  expect(state().current).toBe(krane);
  await gm.act('fight.end', {});
  expect(todos().map(({ text }) => text)).toEqual([expect.stringContaining('Every player character fell')]);
  expect([gm.sheet(slug).health, state()]).toEqual([1, null]);
});

test('by post, neighbours act in any order, and a missed deadline passes the turn', async () => {
  const { one, two, slug, vera, krane, wait, state } = await fight({ pace: 'post', deadlineHours: 24 });
  expect(state().up).toEqual([slug, vera]);
  await two.act('attack', { character: vera, ability: 'Sorcery', targets: [krane], endTurn: true });
  expect(one.view().waitingOn).toEqual([one.id]);
  await wait(18);
  await wait(6);
  expect(state().acted).toEqual([vera]);
  expect(state().up).not.toContain(slug);
});

test('nobody waits for a seat that is away', async () => {
  const { one, vera, state } = await fight();
  await one.act('seat.update', { away: true });
  expect(state().current).toBe(vera);
});

test('a hidden foe can be revealed as they join, in time for their initiative to be seen', async () => {
  const { gm, one, npc, lines } = await fight();
  await gm.act('fight.join', { fighters: [await npc('Lurker', { hidden: true })], reveal: true });
  expect(await lines(one)).toEqual(['Lurker joins the fight']);
});
