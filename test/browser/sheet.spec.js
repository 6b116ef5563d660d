import { button, dialog, entry, expect, inspect, openPane, post, test } from './support/index.js';
import { castTable } from './support/tables.js';

const fromMenu = async (page, menu, item) => {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
};

test('private notes save themselves, and a live update never touches what is being typed', async ({ server, sit }) => {
  const table = await castTable(server);
  const savedNotes = async () => (await table.one.view()).characters[0].notes;
  const one = await sit(table.one, 'phone');
  const notes = (await openPane(one, 'Sheet')).getByRole('textbox', { name: 'Private notes on Rock' });
  await notes.fill('Owes Pip');
  await expect.poll(savedNotes).toBe('Owes Pip');

  await table.gm.act('note.set', { character: table.rock, text: 'From the GM' });
  await table.gm.act('conditions.set', { character: table.rock, conditions: ['Soaked'] });
  await expect(one.getByText('Soaked', { exact: true })).toBeVisible();
  await one.keyboard.type(' a favour');
  await expect(notes).toHaveValue('Owes Pip a favour');
  await notes.blur();
  await expect.poll(savedNotes).toBe('Owes Pip a favour');

  await table.gm.act('note.set', { character: table.rock, text: 'Paid.' });
  await expect(notes).toHaveValue('Paid.');
  await one.getByLabel('Whose sheet').selectOption('Pip');
  await expect(one.getByText('Played by Two')).toBeVisible();
  await expect(one.getByRole('heading', { name: 'Private notes' })).toHaveCount(0);
});

test('a portrait is checked, and then shows beside the character’s posts', async ({ server, sit }) => {
  const table = await castTable(server);
  const [one, two] = [await sit(table.one, 'phone'), await sit(table.two, 'wide')];
  const picture = await one.screenshot({ clip: { x: 0, y: 0, width: 44, height: 44 } });
  await openPane(one, 'Sheet');
  await fromMenu(one, 'More for Rock', 'Name and portrait');
  const upload = (buffer) =>
    dialog(one).locator('input[type=file]').setInputFiles({ name: 'rock.png', mimeType: 'image/png', buffer });

  await upload(Buffer.from('no picture at all'));
  await expect(dialog(one).getByRole('alert')).toContainText('PNG');
  await upload(picture);
  await expect(dialog(one).getByRole('img', { name: 'The portrait' })).toHaveJSProperty('naturalWidth', 44);
  await inspect(one, 'portrait');
  await button(one, 'Change').click();
  await post(one, 'Behold.');
  await expect(entry(two, 'Behold.').locator('img')).toHaveJSProperty('naturalWidth', 44);
});

for (const game of ['here-be-dragons', 'story-d20']) {
  test(`a sheet of ${game} prints on one page and copies for a forum`, async ({ server, sit }) => {
    const { one } = await server.openTable(game, { sample: true });
    const { id, name } = (await one.view()).characters.find(({ npc }) => !npc);
    const page = await sit(one, 'phone');
    await button(await openPane(page, 'Sheet'), `Play ${name}`).waitFor();
    await inspect(page, `casting-${game}`);
    await one.act('character.claim', { character: id });
    await fromMenu(page, `More for ${name}`, 'Copy for a forum');
    await expect(dialog(page).getByRole('textbox')).toHaveValue(new RegExp(`^\\[b\\]\\[u\\]${name}`));
    await button(page, 'Close').click();

    const pdf = (await page.pdf({ format: 'A4' })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
}

test('the chosen theme outlasts a reload', async ({ server, sit }) => {
  const page = await sit((await server.openTable()).one, 'phone');
  await fromMenu(page, 'Menu', 'Dark theme');
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
