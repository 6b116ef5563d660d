import { button, dialog, entry, expect, inspect, pick, post, test } from './support/index.js';
import { castTable } from './support/tables.js';

const sheetOf = async (seat, id) => (await seat.view()).characters.find((character) => character.id === id);

test('undo shows what depends on an action, and takes it all back', async ({ server, sit }) => {
  const table = await castTable(server);
  const { id: first } = await table.gm.action('character.adjust', { character: table.rock, health: 7 });
  await table.gm.act('character.adjust', { character: table.rock, health: 2 });
  const [gm, one] = [await sit(table.gm, 'wide'), await sit(table.one, 'phone')];

  await pick(gm.locator(`[data-entry="${first}"]`), 'Undo');
  await button(dialog(gm), 'Undo').click();
  await expect(dialog(gm)).toContainText('That would also take back 1 later action.');
  await inspect(gm, 'undo-chain');
  await button(gm, 'Undo them all').click();

  await expect(one.getByText('Undone', { exact: true })).toHaveCount(2);
  expect((await sheetOf(table.one, table.rock)).health).toBe(10);
});

test('the GM amends a roll and its dice stay; a player can neither amend nor undo it', async ({ server, sit }) => {
  const table = await castTable(server);
  await table.gm.act('roll', { notation: '2d6 # for luck', as: table.rock, dice: [3, 4] });
  const [gm, one] = [await sit(table.gm, 'wide'), await sit(table.one, 'phone')];

  await button(entry(one, 'for luck'), 'More for this entry').click();
  await expect(one.getByRole('menuitem')).toHaveText(['Quote', 'Copy a link', 'Copy for a forum']);
  await inspect(one, 'entry-menu');
  await one.keyboard.press('Escape');

  await pick(entry(gm, 'for luck'), 'Amend the roll');
  await dialog(gm).getByLabel('Dice').fill('2d6+5 # for luck');
  await inspect(gm, 'amend');
  await button(gm, 'Amend').click();
  await expect(entry(one, 'for luck')).toContainText('Amended');
  await button(entry(one, 'for luck'), /total 12/).click();
  await expect(entry(one, 'for luck')).toContainText('2d6 (3, 4) + 5 = 12');
});

test('editing or retracting a post shows, follows into quotes, and keeps its roll', async ({ server, sit }) => {
  const table = await castTable(server);
  const [one, two] = [await sit(table.one, 'phone'), await sit(table.two, 'wide')];
  await post(one, 'I leep the gap: [[1d1000]]');
  const rolled = await button(entry(two, 'I leep'), /1d1000/).textContent();

  await pick(entry(two, 'I leep'), 'Quote');
  await expect(two.getByRole('textbox', { name: 'Your post' })).toBeFocused();
  await two.keyboard.type('Show-off.');
  await two.keyboard.press('Enter');
  const original = one.getByRole('article').filter({ hasText: '1d1000' }).first();
  await expect(entry(one, 'Show-off.')).toContainText('I leep');

  await pick(original, 'Edit');
  await dialog(one).getByRole('textbox').fill('I leap the gap: [[1d1000]]');
  await inspect(one, 'edit');
  await button(one, 'Change it').click();
  await expect(entry(two, 'Show-off.')).toContainText(`I leap the gap: ${rolled}`);
  await expect(original).toContainText('edited');
  await inspect(one, 'quote');

  await pick(original, 'Retract');
  await button(dialog(one), 'Retract').click();
  await expect(original).toContainText('This post was retracted.');
  await expect(original).toContainText(rolled);
  await expect(two.getByRole('region', { name: 'Entries' })).not.toContainText('the gap');
});

test('a rule refuses the GM once, who can then do it anyway', async ({ server, sit }) => {
  const table = await castTable(server);
  const { scene } = await table.gm.act('scene.create', { title: 'The pier' });
  await table.gm.act('scene.update', { scene, closed: true });
  const gm = await sit(table.gm, 'wide');
  await button(gm, 'Closed scenes').click();
  await gm.getByRole('menuitem', { name: 'The pier' }).click();
  await expect(gm.getByText('This scene is closed.')).toBeVisible();

  await button(gm, 'More for Rock').click();
  await gm.getByRole('menuitem', { name: 'Conditions' }).click();
  await dialog(gm).getByLabel('A new condition').fill('Soaked');
  await button(gm, 'Set').click();
  await expect(dialog(gm)).toContainText('“The pier” is closed.');
  await inspect(gm, 'override');
  await button(gm, 'Leave it').click();
  await expect(dialog(gm).getByLabel('A new condition')).toHaveValue('Soaked');
  await button(gm, 'Set').click();
  await button(gm, 'Do it anyway').click();
  await expect(entry(gm, 'Soaked')).toContainText('The GM overrode');
});
