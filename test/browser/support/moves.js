import { expect } from '@playwright/test';

/** A string must be the whole name; a pattern need not. */
export const button = (within, name) => within.getByRole('button', { name, exact: true });

/** The dialog on top. */
export const dialog = (page) => page.getByRole('dialog').last();

export const entries = (page) => page.getByRole('region', { name: 'Entries' }).getByRole('article');

/** The latest entry of the Story that has this text. */
export const entry = (page, text) => entries(page).filter({ hasText: text }).last();

/** Brings `Story`, `Sheet` or `Table` into sight, if the screen is too narrow to show all three, and gives it. */
export async function openPane(page, name) {
  await page.locator('.panes').waitFor();
  const tab = page.getByRole('navigation', { name: 'Panes' }).getByRole('button', { name });
  if (await tab.isVisible()) await tab.click();
  return page.getByRole('region', { name, exact: true });
}

/** Taps the chip whose label starts so. */
export async function choose(within, label) {
  const name = new RegExp(`^${label}(\\s|$)`);
  await within.getByRole('radio', { name }).or(within.getByRole('checkbox', { name })).click();
}

/** Picks from the menu of an entry of the Story. */
export async function pick(article, item) {
  await button(article, 'More for this entry').click();
  await article.getByRole('menuitem', { name: item, exact: true }).click();
}

export async function post(page, text) {
  const composer = (await openPane(page, 'Story')).getByRole('form', { name: 'Write' });
  await composer.getByRole('textbox').fill(text);
  await button(composer, 'Post').click();
  await expect(composer.getByRole('textbox')).toHaveValue('');
}

/** Gives a function that gives all that the API and the WebSocket have sent to a page. Reload the page to start. */
export function recordTraffic(page) {
  const received = [];
  // The body of a response that a reload cut off would never come, so only finished requests are read.
  const bodyOf = async (request) => (await request.response()).text();
  page.on(
    'requestfinished',
    (request) => request.url().includes('/api/') && received.push(bodyOf(request).catch(() => '')),
  );
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(String(payload))));
  return async () => (await Promise.all(received)).join('\n');
}
