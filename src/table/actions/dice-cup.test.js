import { expect, test } from 'vitest';
import { SLUG } from '../../../test/support/moves.js';
import { openParty } from '../../../test/support/party.js';
import { openTable } from '../../../test/support/table.js';

test('real dice are asked for face by face, again after a 10, and marked as entered', async () => {
  const { gm, one } = await openTable('here-be-dragons');
  const { character } = await gm.act('character.create', { name: 'Slug', abilities: SLUG, perk: 'Luck' });
  const check = (dice) => ({ character, ability: 'Stealth', askDice: true, dice });
  for (const dice of [[], [10], [10, 4]]) {
    expect(await gm.refused('check', check(dice))).toMatchObject({ code: 'more-dice', sides: 10 });
  }
  expect(await gm.act('check', check([10, 4, 2]))).toMatchObject({ total: 19 });
  expect((await one.latest()).card.entered).toBe(true);
});

test('players enter dice only when the GM allows it, and only their own', async () => {
  const { gm, one, pip, mira } = await openParty({ dice: { roll: () => 2 } });
  const attack = (dice) => ({ character: pip, target: mira, dice });
  await one.refused('attack', attack([20]));
  await gm.act('settings.change', { playerDice: true });
  await one.refused('attack', attack([20, 1, 4]));
  await one.act('attack', attack([20, 4]));
  expect(gm.sheet(mira).hitPoints).toBe(2);
});

test('a player’s miss stands, although their damage die is left over', async () => {
  const { gm, one, pip, mira } = await openParty({ dice: { roll: () => 19 } });
  await gm.act('settings.change', { playerDice: true });
  expect(await one.act('attack', { character: pip, target: mira, dice: [5, 4] })).toMatchObject({ hit: false });
});

test('a player is not asked for a die once the asking would tell how another’s fell', async () => {
  const { gm, one, pip, mira } = await openParty({ dice: { roll: () => 2 } });
  await gm.act('settings.change', { playerDice: true });
  expect(await one.act('attack', { character: pip, target: mira, askDice: true, dice: [20] })).toMatchObject({
    hit: true,
  });
});

test('one action rolls a limited number of dice', async () => {
  const { gm } = await openParty();
  expect(await gm.refused('post', { text: '[[9000d6]]'.repeat(3) })).toMatchObject({ code: 'too-many-dice' });
});
