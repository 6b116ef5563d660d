import { HOST_KEY } from '../support/client.js';
import {
  button,
  choose,
  dialog,
  entries,
  entry,
  expect,
  inspect,
  openPane,
  pick,
  post,
  test,
} from './support/index.js';

test('a host creates a campaign, and a player sits down by its invite and keeps the seat', async ({ device }) => {
  const gm = await device('wide');
  await gm.goto(`/host#${HOST_KEY}`);
  await expect(gm).toHaveURL('/');
  await expect(button(gm, 'New campaign')).toBeVisible();
  await inspect(gm, 'home');

  await button(gm, 'New campaign').click();
  await dialog(gm).getByLabel('Your name').fill('Keeper');
  await choose(dialog(gm), 'Story d20');
  await button(gm, 'Lay the table').click();
  await expect(dialog(gm).getByLabel('Campaign name')).toHaveAttribute('aria-invalid', 'true');
  await expect(dialog(gm).getByLabel('Your name')).toHaveValue('Keeper');
  await inspect(gm, 'new-campaign');
  await dialog(gm).getByLabel('Campaign name').fill('The Salt Road');
  await button(gm, 'Lay the table').click();
  await expect(gm.getByRole('heading', { name: 'The Salt Road' })).toBeVisible();
  await inspect(gm, 'empty-campaign');

  const invite = await gm.request.get(`/api${new URL(gm.url()).pathname.replace('/c/', '/campaigns/')}/invite`);
  const player = await device('phone');
  await player.goto((await invite.json()).url);
  await expect(player.getByText('Keeper invites you to')).toBeVisible();
  await inspect(player, 'join');
  await player.getByLabel('Your name').fill('Ada');
  await button(player, 'Sit down').click();
  await expect(button(player, 'Make a character')).toBeVisible();
  expect(player.url()).not.toContain('#');

  const markedRead = player.waitForResponse('**/read*');
  await post(player, 'Hello, **all**');
  await markedRead;
  await expect(entry(gm, 'Hello, all')).toContainText('Ada');
  await player.goto('/');
  await post(gm, 'Welcome.');
  await player.reload();
  await expect(player.getByRole('link', { name: /The Salt Road/ })).toContainText('1 unread');
  await expect(player).toHaveTitle(/^\(1\)/);
  await expect(button(player, 'New campaign')).toHaveCount(0);
  await inspect(player, 'home-of-a-player');
  await player.getByRole('link', { name: /The Salt Road/ }).click();
  await expect(entry(player, 'Welcome.')).toContainText('New since your last visit');
  await expect(player).toHaveTitle('The Salt Road · Dracones');
});

for (const game of ['Here Be Dragons', 'Story d20']) {
  test(`a newcomer tries the sample table of ${game}`, async ({ device }) => {
    const page = await device('phone');
    await page.goto(`/host#${HOST_KEY}`);
    await button(page, `Try a sample table of ${game}`).waitFor();
    await inspect(page, 'home');
    await button(page, `Try a sample table of ${game}`).click();
    await expect(entries(page).first()).toBeVisible();
    await inspect(page, `sample-${game}`);
    await expect((await openPane(page, 'Sheet')).getByText('Free to claim')).toBeVisible();
  });
}

test('a bad link, a stranger and a removed seat are each told what to do', async ({ server, device, sit }) => {
  const { gm, one } = await server.openTable();
  const stranger = await device('phone');
  await stranger.goto('/join#no-such-invite');
  await expect(stranger.getByRole('heading', { name: 'That link did not open' })).toBeVisible();
  await stranger.goto(`/c/${gm.campaign}`);
  await expect(stranger.getByRole('heading', { name: 'You have no seat here' })).toBeVisible();
  await inspect(stranger, 'no-seat');

  const player = await sit(one, 'phone');
  await player.goto(`/c/${gm.campaign}?seat=${gm.id}`);
  await expect(player.getByLabel('Speak as')).toContainText('One');
  await gm.act('seat.remove', { seat: one.id });
  await expect(player.getByRole('heading', { name: 'You have no seat here' })).toBeVisible();
});

test('a dropped connection shows, comes back by itself and misses nothing', async ({ server, sit }) => {
  const { gm, one } = await server.openTable();
  const { id: first } = await gm.action('post', { text: 'The door is locked.' });
  const player = await sit(one, 'phone');
  await player.getByRole('textbox', { name: 'Your post' }).fill('Half a thought');

  await player.context().setOffline(true);
  await server.restart(() => expect(player.getByText('Connection lost')).toBeVisible());
  await inspect(player, 'connection-lost');
  await gm.act('post.edit', { entry: first, text: 'The door is ajar.' });
  await gm.act('post', { text: 'Something stirs.' });
  await gm.act('scene.create', { title: 'The cellar' });
  await player.context().setOffline(false);

  await expect(player.getByText('Connection lost')).toBeHidden();
  await expect(entry(player, 'The door is ajar.')).toContainText('edited');
  await expect(entries(player).filter({ hasText: 'Something stirs.' })).toHaveCount(1);
  await expect(button(player, /The cellar/)).toBeVisible();
  await player.reload();
  await expect(player.getByRole('textbox', { name: 'Your post' })).toHaveValue('Half a thought');
});

test('the page plays and copies over plain HTTP, as on a home network', async ({ server, device }) => {
  const { gm } = await server.openTable();
  const page = await device('wide');
  const origin = `http://table.test:${server.port}`;
  await page.goto(`${origin}/join#${gm.invite}`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Sit down').click();
  await post(page, '/r 2d6');
  await pick(entry(page, 'Ada rolls'), 'Copy a link');
  await page.getByRole('textbox', { name: 'Your post' }).press('ControlOrMeta+V');
  await expect(page.getByRole('textbox', { name: 'Your post' })).toHaveValue(new RegExp(`^${origin}/c/.*entry=`));
});

test('a roll whose answer is lost is sent again, and rolled once', async ({ server, sit }) => {
  const { one } = await server.openTable();
  const player = await sit(one, 'phone');
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await player.route('**/actions*', loseAnswer, { times: 2 });
  await post(player, '/r 1d20');
  expect((await one.feed()).filter(({ card }) => card?.type === 'roll')).toHaveLength(1);
});

test('an exported campaign is imported from the home page, and a cut-off file is refused', async ({
  server,
  device,
}) => {
  const { gm } = await server.openTable();
  await gm.act('post', { text: 'Words worth keeping.' });
  const { text } = await gm.get('/export');
  const page = await device('wide');
  await page.goto(`/host#${HOST_KEY}`);
  const upload = (content) =>
    page.locator('input[type=file]').setInputFiles({ name: 'map.jsonl', mimeType: '', buffer: Buffer.from(content) });

  await upload(text.slice(0, text.length / 2));
  await expect(page.getByRole('alert')).toContainText('nothing was imported');
  await upload(text);
  await expect(page.getByRole('dialog')).toContainText('New link');
  await inspect(page, 'imported');
  await button(page, 'Go to the table').click();
  await expect(entry(page, 'Words worth keeping.')).toBeVisible();
});
