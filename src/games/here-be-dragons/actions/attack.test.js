import { expect, test } from 'vitest';
import { dragonsParty } from '../../../../test/support/here-be-dragons.js';

const KRANE = { abilities: { Brawling: 4 }, characteristics: { body: 1 }, gear: ['Sword', 'Medium armour'] };

async function brawl() {
  const table = await dragonsParty();
  const krane = await table.npc('Dr Krane', KRANE);
  const slash = (targets, dice, more) =>
    table.gm.action('attack', { character: krane, ability: 'Brawling', weapon: 'Sword', targets, dice, ...more });
  return { ...table, krane, slash };
}

test('of an NPC, players get the name, a band and roll totals, and nothing else', async () => {
  const { gm, one, slug, krane, slash } = await brawl();
  await slash([slug], [6, 7, 2, 2, 3]);
  await gm.act('attack', { character: slug, ability: 'Ranged Combat', targets: [krane], dice: [9, 9, 2, 2, 5] });
  await gm.act('character.adjust', { character: krane, abilities: { Occult: 7 } });
  expect(gm.sheet(krane).health).toBe(8);
  expect(one.sheet(krane)).toEqual({
    id: krane,
    name: 'Dr Krane',
    band: 'hurt',
    down: false,
    npc: true,
    seat: null,
    retired: false,
    portrait: null,
    conditions: [],
  });
  expect(await one.knows()).not.toMatch(/Sword|Medium armour|Occult|Brawling 4|of 11/);
  expect((await one.latest()).card.facts[1]).toEqual({ text: 'Dr Krane defends, but is hit', total: 4, tone: 'good' });
});

test('a hidden attacker stays unseen', async () => {
  const { gm, one, slug, npc, lines } = await dragonsParty();
  const lurker = await npc('Lurker', { hidden: true });
  await gm.act('fight.start', { fighters: [lurker, slug], dice: [10, 1] });
  await gm.act('attack', { character: lurker, ability: 'Brawling', targets: [slug], askDefence: true, dice: [9, 9] });
  await one.act('prompt.answer', { prompt: one.view().prompts[0].id });
  expect((await lines(one))[0]).toContain('against Someone unseen (18)');
  expect(one.view().fight).toMatchObject({ order: [slug], current: null });
  expect(await one.knows()).not.toMatch(new RegExp(`Lurker|${lurker}`));
});

test('HR4: outside a fight anyone may attack, with a weapon that they have', async () => {
  const { one, slug, krane } = await brawl();
  const shoot = { character: slug, ability: 'Ranged Combat', targets: [krane] };
  expect((await one.act('attack', { ...shoot, weapon: 'Pistol' })).targets).toHaveLength(1);
  expect((await one.refused('attack', { ...shoot, weapon: 'Bazooka' })).field).toBe('weapon');
  expect((await one.refused('attack', { ...shoot, defence: 'Driving' })).code).toBe('gm-only');
});

test('HR5: the GM can name another defence, or grant a drawn attack a re-test with the same penalty', async () => {
  const { gm, slug, vera, krane, slash, todos } = await brawl();
  await gm.act('fight.start', { fighters: [krane, slug], dice: [10, 1] });
  const { result } = await slash([slug, vera], [4, 5, 5, 5, 9, 9], { defence: 'Driving' });
  expect(result.targets.map(({ outcome }) => outcome)).toEqual(['draw', 'lose']);
  const retest = await gm.act('prompt.answer', { prompt: todos()[0].id, dice: [5, 5, 5, 5, 1] });
  expect(retest).toMatchObject({ total: 12, targets: [{ target: slug, hit: true }] });
});

test('HR6: undo takes back an attack, with its wounds, ticks and to-dos', async () => {
  const { gm, slug, vera, slash, todos } = await brawl();
  await gm.act('character.adjust', { character: vera, health: 2 });
  const before = gm.view();
  const { id } = await slash([slug, vera], [9, 9, 2, 2, 2, 2, 6, 6]);
  expect([gm.sheet(slug).health, gm.sheet(vera).down, todos().length]).toEqual([1, true, 1]);
  await gm.act('undo', { action: id });
  expect(gm.view()).toEqual(before);
});

test('amending an attack keeps its dice, and after later play offers the difference', async () => {
  const { gm, slug, slash, todos } = await brawl();
  const { id } = await slash([slug], [5, 5, 4, 4, 2]);
  await gm.act('amend', { action: id, changes: { weapon: null } });
  expect(gm.sheet(slug).health).toBe(7);
  await slash([slug], [9, 9, 2, 2, 1]);
  expect((await gm.act('amend', { action: id, changes: { modifier: -5 } })).targets[0].hit).toBe(false);
  await gm.act('prompt.answer', { prompt: todos()[0].id });
  expect(gm.sheet(slug).health).toBe(6);
});

test('a defender who is asked chooses and rolls their own defence', async () => {
  const { gm, one, two, slug, slash } = await brawl();
  await gm.act('settings.change', { playerDice: true });
  await slash([slug], [6, 7], { askDefence: true });
  const [{ id: prompt, answers }] = one.view().prompts;
  expect(answers[0].input).toEqual({ total: 17, abilities: ['Brawling', 'Reactions'] });
  await two.refused('prompt.answer', { prompt });
  const defence = { prompt, choices: { ability: 'Brawling' } };
  expect(await one.act('prompt.answer', { ...defence, dice: [2, 2] })).toMatchObject({ total: 5, success: false });
  expect(one.sheet(slug).health).toBeLessThanOrEqual(6);
});

test('HR9: a conscious character may heal themselves, nothing heals by itself, and the GM can call a rest', async () => {
  const { gm, two, slug, vera } = await dragonsParty();
  const patch = { character: vera, ability: 'Medicine', target: vera };
  await gm.act('character.adjust', { character: vera, health: 2 });
  await gm.act('heal', { ...patch, dice: [2, 3, 4] });
  await gm.act('session.end', {});
  expect(two.sheet(vera).health).toBe(6);
  await gm.act('character.adjust', { character: vera, healthChange: -9 });
  expect((await two.refused('heal', patch)).code).toBe('out');
  await gm.act('rest', {});
  expect([two.sheet(vera).health, two.sheet(slug).health]).toEqual([10, 10]);
});

test('amending an attack that awaits its defence changes that prompt, and adds no other', async () => {
  const { gm, one, slug, slash } = await brawl();
  const { id } = await slash([slug], [6, 7], { askDefence: true });
  await gm.act('amend', { action: id, changes: { modifier: 3 } });
  expect(one.view().prompts.map(({ answers }) => answers[0].input.total)).toEqual([20]);
});
