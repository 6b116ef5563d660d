import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** A folder in which to keep a picture of every inspected screen. */
const SHOTS = process.env.DRACONES_SHOTS;

const setTheme = (page, theme) =>
  page.evaluate((name) => document.documentElement.setAttribute('data-theme', name), theme);

/** The panes and dialogs whose content is wider than they are. */
function overflowing() {
  const boxes = document.querySelectorAll('html, .pane:not(.covered), .feed, dialog');
  return [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className || box.tagName);
}

/** Checks what is on the screen with axe, in both themes, and that none of it is too wide. */
export async function inspect(page, name) {
  await expect(page.getByText('One moment…').filter({ visible: true })).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
  for (const theme of ['dark', 'light']) {
    await setTheme(page, theme);
    if (SHOTS) await page.screenshot({ path: join(SHOTS, `${name}-${page.viewportSize().width}-${theme}.png`) });
    // The page has no frames, and the mode that looks into them opens a second tab each time.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // Only the colours differ between themes.
    const { violations } = await (theme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect.soft(found, `${name}, ${theme}`).toEqual([]);
  }
  expect.soft(await page.evaluate(overflowing), `too wide in ${name}`).toEqual([]);
}
