import { button, dialog, openPane } from './moves.js';

/** Taps the tile of the Table pane whose name starts so, and gives its dialog. */
export async function openTool(page, name) {
  const tiles = (await openPane(page, 'Table')).locator('.tools');
  await button(tiles, new RegExp(`^${name} `)).click();
  await dialog(page).waitFor();
  return dialog(page);
}

export const closeDialog = (page) => button(dialog(page), 'Close').click();

/** Picks from the menu of a row in the dialog on top. */
export async function menuItem(page, row, item) {
  await button(dialog(page), `Options for ${row}`).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

export async function upload(page, label, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(dialog(page), label).click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

/** Gives the path of the file that a link in the dialog on top saves. */
export async function download(page, name) {
  const link = dialog(page).getByRole('link', { name, exact: true });
  const [file] = await Promise.all([page.waitForEvent('download'), link.click()]);
  return file.path();
}
