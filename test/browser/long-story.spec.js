import { button, dialog, entries, entry, expect, inspect, openPane, pick, test } from './support/index.js';

const LENGTH = 600;
const line = (number) => `Line ${number} of the story.`;

async function longStory(server) {
  const table = await server.openTable();
  const ids = [];
  for (let number = 0; number < LENGTH; number++) ids.push((await table.gm.action('post', { text: line(number) })).id);
  return { ...table, ids };
}

async function found(page, words) {
  await button(page, 'Search the story').click();
  await dialog(page).getByRole('searchbox').fill(words);
  await button(page, 'Search').click();
  await dialog(page).getByRole('listitem').waitFor();
  return dialog(page);
}

test('scrolling far back keeps the reader’s place and a bounded page', async ({ server, sit }) => {
  const { gm, one, ids } = await longStory(server);
  await one.request('POST', '/read', { body: { scene: 'main', entry: ids.at(-1) } });
  const page = await sit(one, 'phone');
  const feed = page.getByRole('region', { name: 'Entries' });
  await expect(entry(page, line(LENGTH - 1))).toBeInViewport();

  for (let turn = 0; turn < 8; turn++) {
    const oldest = await entries(page).first().getAttribute('data-entry');
    await feed.evaluate((box) => box.scrollTo(0, 0));
    await expect(entries(page).first()).not.toHaveAttribute('data-entry', oldest);
    await expect(page.locator(`[data-entry="${oldest}"]`)).toBeInViewport();
  }
  expect(await entries(page).count()).toBeLessThanOrEqual(200);

  await gm.act('post', { text: 'Meanwhile, at the end.' });
  await button(page, '1 unread').click();
  await expect(entry(page, 'Meanwhile, at the end.')).toBeInViewport();
});

test('a scene opens at the first unread entry, and links and search lead to any other', async ({ server, sit }) => {
  const { one, ids } = await longStory(server);
  const page = await sit(one, 'phone');
  await expect(entry(page, line(0))).toBeInViewport();

  await one.request('POST', '/read', { body: { scene: 'main', entry: ids[299] } });
  await page.reload();
  await openPane(page, 'Sheet');
  await one.act('roll', { notation: 'd6' });
  await expect(page.getByRole('region', { name: 'Latest roll' })).toBeVisible();
  await openPane(page, 'Story');
  await expect(entry(page, line(300))).toContainText('New since your last visit');
  await expect(entry(page, line(300))).toBeInViewport();
  await inspect(page, 'first-unread');

  await button(await found(page, 'line 555'), 'Read it in The story').click();
  await expect(entry(page, line(555))).toBeInViewport();
  await page.getByRole('region', { name: 'Entries' }).evaluate((box) => box.scrollBy(0, 1200));
  await expect(entry(page, line(555))).not.toBeInViewport();
  const again = await found(page, 'line 555');
  await inspect(page, 'search');
  await button(again, 'Read it in The story').click();
  await expect(entry(page, line(555))).toBeInViewport();

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await pick(entry(page, line(556)), 'Copy a link');
  await expect(page.getByText('Link copied')).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(entry(page, line(556))).toBeInViewport();
});
