import { expect, test } from 'vitest';
import { dragonsParty } from '../../../../test/support/here-be-dragons.js';

test('H24: a group may add criteria, and a session still gives 3 points at most', async () => {
  const { gm, slug, vera } = await dragonsParty();
  await gm.act('pack.add', { text: 'game: here-be-dragons\nname: Ours\nawards: [{ name: Brought snacks }]' });
  const awards = [{ name: 'Brought snacks' }, { name: 'the table had fun' }];
  await gm.act('session.end', { fun: true, adventureEnded: true, standouts: [vera], awards });
  await gm.act('session.end', { fun: true, awards: [{ name: 'Brought snacks', characters: [slug] }, awards[1]] });
  expect([gm.sheet(slug).dp, gm.sheet(vera).dp]).toEqual([5, 4]);
});

test('H26: improvement dice go to the oldest character first, A to Z, and undo takes the whole session back', async () => {
  const { gm, slug, vera } = await dragonsParty();
  for (const [character, ability] of [
    [vera, 'Awareness'],
    [slug, 'Stealth'],
    [slug, 'Driving'],
    [slug, 'Stealth'],
  ]) {
    await gm.act('check', { character, ability, dice: [2, 3] });
  }
  const before = gm.view();
  const { id } = await gm.action('session.end', { fun: true, dice: [1, 4, 3] });
  expect([gm.sheet(slug).abilities, gm.sheet(vera).abilities]).toMatchObject([
    { Driving: 1, Stealth: 4 },
    { Awareness: 3 },
  ]);
  await gm.act('undo', { action: id });
  expect(gm.view()).toEqual(before);
});

test('HR12: points are spent outside a fight, on one thing at a time', async () => {
  const { gm, one, slug } = await dragonsParty();
  await gm.act('character.adjust', { character: slug, dp: 4 });
  await one.act('spend', { character: slug, perk: 'iron gut' });
  expect(one.sheet(slug).perks[1]).toMatchObject({ name: 'Iron Gut', modifier: 2 });
  expect((await one.refused('spend', { character: slug, characteristic: 'body', perk: 'Mimic' })).code).toBe(
    'invalid-input',
  );
  await gm.act('fight.start', { fighters: [slug] });
  expect((await one.refused('spend', { character: slug, characteristic: 'body' })).code).toBe('in-a-fight');
});

test('the GM’s edits are shown, and Health above the maximum takes an override', async () => {
  const { gm, two, slug, lines } = await dragonsParty();
  await gm.act('character.adjust', { character: slug, characteristics: { body: 1 }, abilities: { driving: 0 } });
  expect(await lines(two)).toEqual(['Slug is edited by the GM: Body 0 → 1, Driving 1 → 0, Health 10 → 11.']);
  expect((await gm.refused('character.adjust', { character: slug, health: 12 })).overridable).toBe(true);
});
