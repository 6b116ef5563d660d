import { expect, test } from 'vitest';
import { dragonsParty } from '../../../../test/support/here-be-dragons.js';
import { SLUG } from '../../../../test/support/moves.js';
import { openTable } from '../../../../test/support/table.js';

test('H2: a new character has the spread and one Perk, unless the GM overrides', async () => {
  const { gm, one, slug } = await dragonsParty();
  expect(one.sheet(slug)).toMatchObject({ abilities: SLUG, perks: [{ name: 'Steady Hand', modifier: 2 }], health: 10 });
  const greedy = { name: 'Greedy', abilities: { ...SLUG, Stealth: 4 }, perk: 'Luck' };
  expect(await gm.refused('character.create', greedy)).toMatchObject({ field: 'abilities', overridable: true });
  const { character } = await gm.act('character.create', { ...greedy, override: true });
  expect(one.sheet(character)).toMatchObject({ seat: null, abilities: { Stealth: 4 } });
});

test('an Ability under two names, or misspelt, is refused', async () => {
  const { gm } = await dragonsParty();
  const refusal = (abilities) => gm.refused('npc.create', { name: 'Odd', abilities });
  expect((await refusal({ Brawling: 1, 'close combat': 2 })).code).toBe('listed-twice');
  expect((await refusal({ Brawlin: 1 })).detail).toContain('Did you mean “Brawling”?');
});

test('HR13: a Perk that the campaign does not list is accepted, with no modifier', async () => {
  const { gm } = await dragonsParty();
  const { character } = await gm.act('character.create', { name: 'Lucky', abilities: SLUG, perk: 'Lucky Hat' });
  expect(gm.sheet(character).perks).toEqual([{ name: 'Lucky Hat' }]);
});

test('new starting numbers apply to new characters alone', async () => {
  const { gm, slug } = await dragonsParty();
  await gm.act('settings.change', { numbers: { spread: [6, 2], baseHealth: 15 } });
  const { character } = await gm.act('character.create', {
    name: 'Epic',
    abilities: { Stealth: 6, Driving: 2 },
    perk: 'Mimic',
  });
  expect([gm.sheet(character).maxHealth, gm.sheet(slug).maxHealth]).toEqual([15, 10]);
});

test('HR14: NPCs ignore the spread, and six thugs take one action', async () => {
  const { gm, one } = await dragonsParty();
  await gm.act('npc.create', { name: 'Thug', template: 'Thug', count: 2, hidden: true });
  const { characters } = await gm.act('npc.create', { name: 'Thug', template: 'thug', count: 6 });
  expect(gm.sheet(characters[5])).toMatchObject({ named: false, abilities: { Brawling: 2 } });
  expect(characters.map((id) => one.sheet(id).name)).toEqual([1, 2, 3, 4, 5, 6].map((number) => `Thug ${number}`));
});

test('a character’s file brings back the same sheet', async () => {
  const { gm, slug } = await dragonsParty();
  await gm.act('gear.add', { character: slug, item: 'Partial Immunity to fire' });
  await gm.act('character.adjust', { character: slug, characteristics: { body: 2 }, health: 7, dp: 3 });
  const { character } = await gm.act('character.import', { file: gm.reading().characterFile(slug) });
  expect(gm.sheet(character)).toEqual({ ...gm.sheet(slug), id: character, seat: null });
});

test('the sample table has sleuths to claim, and keeps its villain hidden', async () => {
  const { gm, one } = await openTable('here-be-dragons', { sample: true });
  expect(one.view().characters.filter(({ npc, seat }) => !npc && !seat)).toHaveLength(4);
  expect(await gm.knows()).toContain('Krane');
  expect(await one.knows()).not.toMatch(/Krane|Thug|whale/);
});
