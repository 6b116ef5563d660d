import { expect, test } from 'vitest';
import { dragonsParty } from '../../../../test/support/here-be-dragons.js';

const names = (sheet) => sheet.gear.map(({ name }) => name);

test('H22: one armour at a time, and a second shield only by the GM’s override', async () => {
  const { gm, one, slug } = await dragonsParty();
  for (const item of ['Light armour', 'heavy armour', 'Light shield'])
    await one.act('gear.add', { character: slug, item });
  const second = { character: slug, item: 'Heavy shield', alongside: true };
  expect((await one.refused('gear.add', second)).code).toBe('one-at-a-time');
  await gm.act('gear.add', { ...second, override: true });
  expect(names(one.sheet(slug))).toEqual(['Pistol', 'Heavy armour', 'Light shield', 'Heavy shield']);
});

test('H23: the GM decides which gear is allowed, and may change its numbers', async () => {
  const { gm, one, slug, npc } = await dragonsParty();
  await gm.act('content.hide', { section: 'gear', name: 'Bazooka' });
  expect((await one.refused('gear.add', { character: slug, item: 'Bazooka' })).field).toBe('item');
  const edit = {
    character: slug,
    item: 'Pistol',
    gear: { name: 'Old Faithful', kind: 'weapon', range: 'ranged', bonus: 4 },
  };
  expect((await one.refused('gear.edit', edit)).code).toBe('gm-only');
  await gm.act('gear.edit', edit);
  const shot = { character: slug, ability: 'Ranged Combat', weapon: 'Old Faithful', targets: [await npc('Boss')] };
  expect((await gm.act('attack', { ...shot, dice: [9, 9, 2, 2, 1] })).targets[0].damage).toBe(5);
});

test('possessions are written freely, handed over and dropped', async () => {
  const { one, two, slug, vera } = await dragonsParty();
  await one.act('gear.add', { character: slug, item: 'Half a photograph', possession: true });
  await one.act('gear.give', { character: slug, item: 'half a photograph', to: vera });
  await one.act('gear.remove', { character: slug, item: 'Pistol' });
  expect([names(two.sheet(slug)), names(two.sheet(vera))]).toEqual([[], ['Half a photograph']]);
});
