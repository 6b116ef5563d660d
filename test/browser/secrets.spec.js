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
import { castTable } from './support/tables.js';

test('a private passage reaches only its readers, until the GM reveals it', async ({ server, sit }) => {
  const table = await castTable(server);
  const [gm, one, two] = [await sit(table.gm, 'wide'), await sit(table.one, 'phone'), await sit(table.two, 'phone')];
  const traffic = recordTraffic(two);
  await two.reload();

  const text = gm.getByRole('textbox', { name: 'Your post' });
  await text.fill('The butler bows. His cuff is bloody.');
  await text.evaluate((area) => area.setSelectionRange('The butler bows. '.length, area.value.length));
  await button(gm, 'Private to…').click();
  await choose(dialog(gm), 'One');
  await inspect(gm, 'private-to');
  await button(gm, 'Add to the text').click();
  await expect(text).toHaveValue('The butler bows. [private=One]His cuff is bloody.[/private]');

  await button(gm, 'More ways to write').click();
  await gm.getByRole('menuitem', { name: 'Long post, with preview' }).click();
  await inspect(gm, 'long-post');
  await button(gm, 'Preview').click();
  const preview = gm.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('bloody');
  await inspect(gm, 'preview');
  await choose(dialog(gm), 'Two');
  await expect(preview).toContainText('The butler bows.');
  await expect(preview).not.toContainText('bloody');
  await button(dialog(gm), 'Post').click();

  await expect(entry(one, 'The butler bows.')).toContainText('His cuff is bloody.');
  await expect(entry(gm, 'The butler bows.')).toContainText('read by One');
  await post(one, '/w GM I pocket the dagger');
  await post(one, '/gmr 1d100 # pickpocket');
  await post(one, 'Nothing to see here.');
  await expect(entry(gm, 'I pocket the dagger')).toBeVisible();
  await expect(entry(gm, 'pickpocket')).toContainText('Secret');
  await inspect(one, 'whispers');

  await expect(entry(two, 'Nothing to see here.')).toBeVisible();
  await button(two, 'Search the story').click();
  await dialog(two).getByRole('searchbox').fill('cuff');
  await button(two, 'Search').click();
  await expect(dialog(two)).toContainText('Nothing that you may read');
  await button(two, 'Close').click();
  expect(await traffic()).toContain('The butler bows.');
  expect(await traffic()).not.toMatch(/bloody|dagger|pickpocket/);

  await button(entry(gm, 'I pocket the dagger'), 'Reveal').click();
  await inspect(gm, 'reveal');
  await button(dialog(gm), 'Reveal').click();
  await expect(entry(two, 'I pocket the dagger')).toContainText('revealed');
});

test('a broken tag refuses the post and keeps the draft', async ({ server, sit }) => {
  const table = await castTable(server);
  const one = await sit(table.one, 'phone');
  const draft = 'Hello [private=Pipp]run[/private]';
  await one.getByRole('textbox', { name: 'Your post' }).fill(draft);
  await button(one, 'Post').click();
  await expect(one.getByRole('alert')).toContainText('Did you mean “Pip”?');
  await expect(one.getByRole('textbox', { name: 'Your post' })).toHaveValue(draft);
  await inspect(one, 'refused-post');
  expect(JSON.stringify(await table.gm.feed())).not.toContain('Hello');
});

test('“view as” shows what a seat sees, changes nothing and marks nothing read', async ({ server, sit }) => {
  const table = await castTable(server);
  await table.gm.act('post', { text: 'Rain. [private=One]A signal.[/private] [private=Two]A threat.[/private]' });
  await table.gm.act('scene.create', { title: 'Prepared ambush', seats: [] });
  const unreadOfTwo = async () => (await table.two.get('/unread')).json.scenes[0].lastRead;
  const gm = await sit(table.gm, 'wide');
  await expect(button(gm, /Prepared ambush/)).toBeVisible();

  await gm.goto(`/c/${table.gm.campaign}?as=${table.two.id}`);
  await expect(gm.getByText('Viewing as Two')).toBeVisible();
  await expect(entry(gm, 'Rain.')).toContainText('A threat.');
  await expect(gm.locator('body')).not.toContainText(/A signal|Prepared ambush/);
  await expect(gm.getByRole('form', { name: 'Write' })).toHaveCount(0);
  await expect(await openPane(gm, 'Sheet')).toContainText('Pip');
  await table.one.act('post', { text: 'Thunder. [private=GM]I hide.[/private]' });
  await expect(entry(gm, 'Thunder.')).not.toContainText('I hide.');
  await inspect(gm, 'view-as');

  await button(gm, 'Back to my seat').click();
  await expect(entry(gm, 'Thunder.')).toContainText('I hide.');
  expect(await unreadOfTwo()).toBeNull();
});
