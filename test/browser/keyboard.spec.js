import { button, dialog, entry, expect, test } from './support/index.js';

const MOST_TABS = 150;

/** Presses Tab until `target` has the focus, then Enter. */
async function reach(page, target, key = 'Enter') {
  await target.waitFor();
  for (let tabs = 0; !(await target.evaluate((element) => element.matches(':focus'))); tabs++) {
    expect(tabs, `Tab never reaches ${target}`).toBeLessThan(MOST_TABS);
    await page.keyboard.press('Tab');
  }
  if (key) await page.keyboard.press(key);
}

test('a player joins, claims a character, rolls, posts and edits with only a keyboard', async ({ server, device }) => {
  const { gm } = await server.openTable('here-be-dragons', { sample: true });
  const page = await device('wide');
  await page.goto(`/join#${gm.invite}`);
  await reach(page, page.getByLabel('Your name'), null);
  await page.keyboard.type('Ada\n');
  await reach(page, button(page, /^Play /).first());

  const ability = button(page.getByRole('region', { name: 'Sheet' }), / 5$/);
  await reach(page, ability);
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(ability).toBeFocused();
  await page.keyboard.press('Enter');
  await reach(page, button(dialog(page), 'Roll'));
  await expect(page.getByRole('log')).toContainText('rolls');
  await expect(ability).toBeFocused();

  await reach(page, page.getByRole('textbox', { name: 'Your post' }), null);
  await page.keyboard.type('I look around');
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.type('slowly\n');
  const more = button(entry(page, 'I look around'), 'More for this entry');
  await reach(page, more);
  await expect(page.getByRole('menuitem', { name: 'Edit' })).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'Retract' })).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await reach(page, dialog(page).getByRole('textbox'), 'Control+End');
  await page.keyboard.type(' and carefully');
  await reach(page, button(page, 'Change it'));
  await expect(entry(page, 'slowly and carefully')).toContainText('edited');
  await expect(more).toBeFocused();
});
