import { readFile } from 'node:fs/promises';
import {
  button,
  choose,
  dialog,
  entry,
  expect,
  inspect,
  openPane,
  post,
  recordTraffic,
  test,
} from './support/index.js';
import { closeDialog, download, menuItem, openTool, upload } from './support/table-pane.js';

const GAME = 'story-d20';
const PICTURE = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);
const PIP = { name: 'Pip', background: 'River smuggler', languages: ['Common'] };

test('a handout stays hidden until the GM shows it, and then to whom they like', async ({ server, sit }) => {
  const { gm, one, two } = await server.openTable(GAME);
  const [chair, phone] = [await sit(gm, 'phone'), await sit(one, 'phone')];
  const traffic = recordTraffic(phone);
  await phone.reload();

  await button(await openPane(chair, 'Table'), 'New handout').click();
  await dialog(chair).getByLabel('Title').fill('The torn letter');
  await dialog(chair).getByRole('textbox', { name: 'Text' }).fill('Meet me at the *lighthouse*.');
  await upload(chair, 'Add a picture', 'letter.txt', 'No picture');
  await expect(dialog(chair).getByRole('alert')).toContainText('PNG');
  await upload(chair, 'Add a picture', 'letter.png', PICTURE);
  await expect(dialog(chair)).toContainText('Remove the attached picture');
  await choose(dialog(chair), 'Nobody yet');
  await inspect(chair, 'handout-editor');
  await button(dialog(chair), 'Keep hidden').click();
  await button(chair, 'The torn letter Hidden').click();
  await inspect(chair, 'handout-for-gm');
  expect(await traffic()).not.toContain('lighthouse');

  await button(dialog(chair), 'Who sees it').click();
  await choose(dialog(chair), (await one.view()).me.name);
  await button(dialog(chair), 'Show').click();
  await inspect(phone, 'handout-announced');
  await button(phone, 'Read it: The torn letter').click();
  await expect(dialog(phone)).toContainText('Meet me at the lighthouse.');
  await closeDialog(phone);
  await button(await openPane(phone, 'Table'), 'The torn letter').click();
  await expect(dialog(phone)).toContainText('Meet me at the lighthouse.');
  await expect(dialog(phone).getByRole('img', { name: 'The torn letter' })).toHaveJSProperty('naturalWidth', 1);
  expect((await two.view()).handouts).toEqual([]);
});

test('the GM gets a link for every seat at once', async ({ server, sit, device }) => {
  const { gm, two } = await server.openTable(GAME);
  const chair = await sit(gm, 'phone');
  await button(await openTool(chair, 'Seats'), 'New links for everyone').click();
  await button(chair, 'Make the links').click();
  const link = await chair.getByLabel('Link for Two').inputValue();
  await inspect(chair, 'everyones-links');
  const phone = await device('phone');
  await phone.goto(link);
  await expect(phone).toHaveURL(new RegExp(`seat=${two.id}`));
});

test('a fallen group of NPCs is retired in one tap', async ({ server, sit }) => {
  const { gm } = await server.openTable(GAME);
  const { characters } = await gm.act('npc.create', { name: 'Rat', hitPoints: 1, count: 4 });
  for (const character of characters) await gm.act('damage', { character, amount: 1 });
  const chair = await sit(gm, 'phone');
  const retire = button(await openPane(chair, 'Table'), 'Retire every Rat');
  await expect(retire).toBeVisible();
  await inspect(chair, 'fallen-group');
  await retire.click();
  await expect(retire).toHaveCount(0);
  expect((await gm.view()).characters.map(({ retired }) => retired)).toEqual([true, true, true, true]);
});

test('the GM asks for a post, and the player is awaited until they write', async ({ server, sit }) => {
  const { gm, one } = await server.openTable(GAME);
  const [chair, phone] = [await sit(gm, 'phone'), await sit(one, 'phone')];
  await button(await openPane(chair, 'Table'), 'Ask for a post').click();
  await choose(dialog(chair), 'Two');
  await dialog(chair).getByLabel('About').fill('What do you take with you?');
  await inspect(chair, 'ask-for-a-post');
  await button(dialog(chair), 'Ask').click();
  await expect(phone).toHaveTitle(/Your move/);
  await inspect(phone, 'asked-for-a-post');
  await post(phone, 'Only the lantern.');
  await expect.poll(async () => (await gm.view()).waitingOn).toEqual([]);
});

test('the GM runs the seats', async ({ server, sit, device }) => {
  const { gm } = await server.openTable(GAME);
  const chair = await sit(gm, 'phone');

  const invite = (await openTool(chair, 'Invite')).getByRole('textbox', { name: 'Invite link' });
  await expect(dialog(chair)).toContainText('works only on the computer');
  const first = await invite.inputValue();
  await dialog(chair).getByText('Did it reach the wrong people?').click();
  await button(dialog(chair), 'Replace the invite').click();
  await expect(invite).not.toHaveValue(first);
  const zoe = await server.join((await invite.inputValue()).split('#')[1], 'Zoë');
  await expect(dialog(chair)).toContainText('and Zoë');
  await inspect(chair, 'invite');
  await closeDialog(chair);

  await openTool(chair, 'Seats');
  await inspect(chair, 'seats');
  await menuItem(chair, 'Zoë', 'New link');
  await dialog(chair).getByLabel('Shut out their old links').check();
  await button(dialog(chair), 'Make a link').click();
  const phone = await device('phone');
  await phone.goto(await dialog(chair).getByRole('textbox', { name: 'Personal link' }).inputValue());
  expect((await zoe.get('')).ok).toBe(false);
  await closeDialog(chair);

  await openTool(phone, 'My seat');
  await dialog(phone).getByLabel('My Discord id').fill('zoe#1');
  await dialog(phone).getByLabel('I am away').click();
  await expect(dialog(phone).getByRole('alert')).toContainText('long number');
  await inspect(phone, 'my-seat');
  await expect(dialog(chair).getByRole('listitem').filter({ hasText: 'Zoë' })).toContainText('Away');

  await button(dialog(chair), 'View as Zoë').click();
  await expect(chair.getByText('Viewing as Zoë')).toBeVisible();
  await expect((await openPane(chair, 'Table')).getByText('The GM’s chair')).toHaveCount(0);
  await button(chair, 'Back to my seat').click();

  await openTool(chair, 'Seats');
  await menuItem(chair, 'Zoë', 'Make a co-GM');
  await button(dialog(chair), 'Make a co-GM').click();
  await expect(phone.getByText('The GM’s chair')).toBeAttached();
  await menuItem(chair, 'Zoë', 'Remove from the table');
  await button(dialog(chair), 'Remove').click();
  await expect(phone.getByText('The GM’s chair')).toHaveCount(0);
});

test('the GM runs the cast and the scenes', async ({ server, sit }) => {
  const { gm, one, two } = await server.openTable(GAME);
  const { character } = await one.act('character.create', PIP);
  await gm.act('npc.create', { name: 'The Stranger', hidden: true });
  const [chair, phone] = [await sit(gm, 'wide'), await sit(two, 'phone')];
  const { name: second } = (await two.view()).me;

  await openTool(chair, 'Cast');
  await inspect(chair, 'cast');
  await button(dialog(chair), 'Reveal The Stranger').click();
  await expect(entry(phone, 'The Stranger appears')).toBeVisible();
  await menuItem(chair, 'Pip', 'Hand over');
  await choose(dialog(chair), second);
  await button(dialog(chair), 'Hand over').click();
  await expect(entry(phone, `${second} now plays Pip`)).toBeVisible();
  await menuItem(chair, 'Pip', 'Retire');
  await expect(dialog(chair).getByRole('heading', { name: 'Retired' })).toBeVisible();

  const { text } = await gm.get(`/characters/${character}/export`);
  await upload(chair, 'Import a character', 'pip.json', text.slice(0, 40));
  await expect(dialog(chair).getByRole('alert')).toContainText('cut off');
  await upload(chair, 'Import a character', 'pip.json', text);
  await expect(await openPane(phone, 'Table')).toContainText('Pip free to claim');
  await closeDialog(chair);

  await button(await openTool(chair, 'Scenes'), 'New scene').click();
  await dialog(chair).getByLabel('Title').fill('The cellar');
  await choose(dialog(chair), 'Nobody yet');
  await button(dialog(chair), 'Start the scene').click();
  await button(dialog(chair), 'Change The cellar').click();
  expect((await two.view()).scenes).toHaveLength(2);
  await choose(dialog(chair), second);
  await inspect(chair, 'scene');
  await button(dialog(chair), 'Change').click();
  await expect(await openPane(phone, 'Story')).toContainText('The cellar');
  expect((await one.view()).scenes).toHaveLength(2);

  await button(phone, /^The cellar/).click();
  await (await openTool(phone, 'My seat')).getByLabel('I am away').click();
  await expect.poll(async () => JSON.stringify(await one.feed())).toContain(`${second} is away`);
});

test('settings and notes save themselves, and the campaign can be taken away', async ({ server, sit }) => {
  const { gm, one } = await server.openTable(GAME, { sample: true });
  await gm.act('post', { text: `The door opens. [private=${(await gm.view()).me.name}]It is a trap.[/private]` });
  const [chair, phone] = [await sit(gm, 'phone'), await sit(one, 'phone')];
  await openPane(chair, 'Table');
  await inspect(chair, 'table-for-gm');
  await openPane(phone, 'Table');
  await inspect(phone, 'table-for-player');

  await (await openTool(chair, 'GM notes')).getByRole('textbox').fill('The butler did it.');
  await closeDialog(chair);
  await expect.poll(async () => (await gm.view()).gm.notes).toBe('The butler did it.');

  await openTool(phone, 'Transcript');
  await inspect(phone, 'transcript');
  const book = await readFile(await download(phone, 'Download'), 'utf8');
  expect(book).toContain('The door opens.');
  expect(book).not.toContain('It is a trap');

  const settings = await openTool(chair, 'Settings');
  await settings.getByLabel('Campaign name').fill('Salt and Ash');
  await choose(settings, 'By post');
  await settings.getByLabel('Deadline', { exact: true }).selectOption('2 days');
  await settings.getByLabel('Players may roll real dice').click();
  await expect
    .poll(async () => (await one.view()).settings)
    .toMatchObject({ name: 'Salt and Ash', pace: 'post', deadlineHours: 48, playerDice: true });
  await settings.getByLabel('Webhook').fill('not a webhook');
  await button(settings, 'Connect').click();
  await expect(settings.getByRole('alert')).toContainText('not a webhook');
  await inspect(chair, 'settings');
  expect(await readFile(await download(chair, 'Export the campaign'), 'utf8')).toContain('The butler did it.');

  await button(settings, 'Delete the campaign').click();
  await dialog(chair).getByLabel('to confirm').fill('salt and ash');
  await inspect(chair, 'delete-campaign');
  await button(dialog(chair), 'Delete for good').click();
  await expect(chair).toHaveURL('/');
  expect((await one.get('')).ok).toBe(false);
});
