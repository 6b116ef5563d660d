import { button, choose, dialog, entry, expect, inspect, openPane, pick, test } from './support/index.js';
import { field, submit, tapOn, tick } from './support/story-d20.js';

async function itemMenu(page, item, choice) {
  await tapOn(page, 'Sheet', `Options for ${item}`);
  await page.getByRole('menuitem', { name: choice }).click();
}

test('a player makes a character, and plays from the sheet', async ({ server, sit }) => {
  const { gm, one } = await server.openTable('story-d20');
  const { character: fen } = await gm.act('character.create', { name: 'Fen', background: 'A heron.', languages: [] });
  const [keeper, page] = [await sit(gm, 'wide'), await sit(one, 'phone')];

  await test.step('creation', async () => {
    await tapOn(page, 'Sheet', 'Make a character');
    await field(page, 'Name').fill('Pip');
    await field(page, 'Borrow a background').selectOption('Disgraced envoy');
    await expect(dialog(page).getByRole('checkbox', { name: 'Goblin' })).toBeDisabled();
    await inspect(page, 'story-creation');
    await button(dialog(page), 'Pick one').click();
    await inspect(page, 'story-feature-list');
    await button(dialog(page), 'Take Sworn Blade').click();
    await button(dialog(page), 'Write one').click();
    await field(page, 'Title').fill('Oaken Heart');
    await field(page, 'Effect').fill('Bark');
    await field(page, 'Kind').selectOption('Hit points');
    await inspect(page, 'story-feature-written');
    await dialog(page).getByLabel('Why are you good at that?').fill('Quick on the back stairs');
    await submit(page, 'Begin the story');
    await expect(await openPane(page, 'Sheet')).toContainText('8 / 8');
    await expect(await openPane(keeper, 'Table')).toContainText('Look over the numbers');
    await inspect(page, 'story-sheet');
  });

  await test.step('a check takes two taps, and a permission one', async () => {
    await button(page, 'Check').tap();
    await button(dialog(page), 'Roll').tap();
    await expect(entry(keeper, 'Pip makes a check')).toBeVisible();
    await tapOn(page, 'Sheet', 'Name Your Foe');
    await expect(entry(keeper, 'Pip invokes Name Your Foe')).toBeVisible();
  });

  await test.step('a tapped effect, a reason and advantage join a check, and the GM strikes the reason', async () => {
    await tapOn(page, 'Sheet', 'Hold the Line');
    await inspect(page, 'story-primed');
    await button(page, 'Check').click();
    await choose(dialog(page), '15');
    await expect(dialog(page).getByRole('status')).toContainText('40%');
    await tick(page, 'My background applies');
    await choose(dialog(page), 'Quick on the back stairs');
    await choose(dialog(page), 'advantage');
    await field(page, 'Source of advantage (optional)').fill('a bribe');
    await expect(dialog(page).getByRole('status')).toContainText('84%');
    await inspect(page, 'story-check');
    await submit(page, 'Roll');
    const card = entry(keeper, 'a bribe');
    await expect(card).toContainText('Proficiency: Quick on the back stairs');
    await expect(card.getByRole('img', { name: /on a d20/ })).toHaveCount(2);
    await expect(card.getByRole('img', { name: /not counted/ })).toHaveCount(1);
    await pick(card, 'Amend the roll');
    await tick(keeper, 'Proficiency applies');
    await inspect(keeper, 'story-amend');
    await submit(keeper, 'Amend');
    await expect(card).not.toContainText('Proficiency');
  });

  await test.step('items fill slots, wear out, and change hands', async () => {
    const sheet = await openPane(page, 'Sheet');
    await button(sheet, 'Fill slot 1').click();
    await inspect(page, 'story-item');
    await choose(dialog(page), 'Torches');
    await expect(dialog(page)).toContainText('about 10 uses');
    await submit(page, 'Take it');
    const { id: character, items } = (await one.view()).characters.find(({ name }) => name === 'Pip');
    const useBadly = () => gm.act('item.use', { character, item: items[0].id, dice: [1] });
    await useBadly();
    await expect(sheet.getByRole('img', { name: 'd4' })).toBeVisible();
    for (const name of ['Sword', 'Rope', 'Fiddle', 'Rations', 'Anvil']) await one.act('item.add', { character, name });
    await sheet.getByText('Encumbered').scrollIntoViewIfNeeded();
    await inspect(page, 'story-inventory');
    await itemMenu(page, 'Torches', 'Refill');
    await expect(sheet.getByRole('img', { name: 'd6' })).toBeVisible();
    await useBadly();
    await useBadly();
    await expect(button(sheet, 'Use Torches')).toHaveCount(0);
    await button(sheet, 'Use Rope').click();
    await itemMenu(page, 'Anvil', 'Drop');
    await itemMenu(page, 'Fiddle', 'Give');
    await choose(dialog(page), 'Fen');
    await submit(page, 'Give');
    await expect(sheet).toContainText('3 of 6');
    expect((await gm.view()).characters.find(({ id }) => id === fen).items).toMatchObject([{ name: 'Fiddle' }]);
    await button(sheet, 'Do I have…?').click();
    await field(page, 'What do you hope to find?').fill('a candle');
    await submit(page, 'Roll');
    await expect(entry(keeper, 'Do I have a candle?')).toBeVisible();
  });

  await test.step('advances buy each of the four tracks', async () => {
    for (const track of ['Hit die', 'Proficiency', 'Item slots', 'Languages']) {
      await tapOn(keeper, 'Table', 'Grant all an advance');
      await tapOn(page, 'Sheet', 'Advance');
      await choose(dialog(page), track);
      if (track === 'Languages') {
        await choose(dialog(page), 'Goblin');
        await inspect(page, 'story-advance');
      }
      await submit(page, 'Advance');
    }
    await expect(await openPane(page, 'Sheet')).toContainText(/10 \/ 10.*d8.*\+5.*3 of 7.*Giant and Goblin/s);
  });

  await test.step('the GM invents a feature, which is used at once', async () => {
    await (await openPane(keeper, 'Sheet')).getByLabel('Whose sheet').selectOption('Pip');
    await tapOn(keeper, 'Sheet', 'Add a feature');
    await button(dialog(keeper), 'Write one').click();
    await field(keeper, 'Title').fill('Moon-Struck');
    await field(keeper, 'Effect').fill('Howl');
    await inspect(keeper, 'story-give-feature');
    await submit(keeper, 'Give it');
    await tapOn(page, 'Sheet', 'Howl');
    await expect(entry(keeper, 'Pip invokes Howl')).toBeVisible();
  });

  await test.step('the player changes the standing defence, and the GM a number', async () => {
    await tapOn(page, 'Sheet', 'Change the standing defence');
    await choose(dialog(page), 'Absorb');
    await choose(dialog(page), 'Sword');
    await inspect(page, 'story-stance');
    await submit(page, 'Change');
    await tapOn(keeper, 'Sheet', 'Edit');
    await field(keeper, 'Hit points').fill('3');
    await inspect(keeper, 'story-edit');
    await submit(keeper, 'Change');
    await expect(await openPane(page, 'Sheet')).toContainText(/3 \/ 10.*Absorbs with Sword/s);
  });

  await test.step('the sheet prints on one page, and the rules are at hand', async () => {
    expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    await button(page, 'Rules').click();
    await expect(dialog(page)).toContainText('It starts at +4');
    await inspect(page, 'story-rules');
  });
});
