import { button, choose, expect, inspect, test } from './support/index.js';

const rollField = (page, number) => page.getByRole('textbox', { name: `Roll ${number}` });
const row = (page, table, heading) =>
  page
    .getByRole('region', { name: table })
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: heading, exact: true }) });

for (const screen of ['phone', 'wide']) {
  test(`the odds page compares rolls, and its link shares them, on a ${screen} screen`, async ({ device }) => {
    const page = await device(screen);
    await page.goto('/odds');
    await expect(row(page, 'Each roll in brief', '2d10!+5')).toContainText('39.8%');
    await inspect(page, 'odds-example');

    await rollField(page, 1).fill('1d4');
    await rollField(page, 2).fill('1d6 # Short <b>sword</b> & shield');
    await button(page, 'Remove roll 3').click();
    await page.getByLabel('Total needed').fill('4');
    await choose(page, 'Exactly');
    await expect(row(page, 'Opposed rolls', 'Short <b>sword</b> & shield')).toContainText('58.3%16.7%25.0%');
    await expect(page).toHaveURL(/target=4&show=exactly/);

    const friend = await device(screen);
    await friend.goto(page.url());
    await expect(rollField(friend, 2)).toHaveValue('1d6 # Short <b>sword</b> & shield');
    await expect(row(friend, 'Chances by total', '5')).toContainText('0%16.67%');
    await friend.getByRole('img', { name: /rolling exactly/ }).scrollIntoViewIfNeeded();
    await inspect(friend, 'odds-shared');
  });
}

test('a roll without odds says why, and the others keep theirs', async ({ device }) => {
  const page = await device('phone');
  const rolls = ['10000d1000000', '4d6!kh3', '2d6 goblins', '1000d6', '7', '1d6*1000'];
  await page.goto(`/odds?${new URLSearchParams(rolls.map((roll) => ['roll', roll]))}`);
  await expect(rollField(page, 1)).toHaveAccessibleDescription(/take too long/);
  await expect(rollField(page, 2)).toHaveAccessibleDescription(/4d6!!kh3/);
  await expect(rollField(page, 3)).toHaveAccessibleDescription(/“goblins” is not part of the roll/);
  await expect(row(page, 'Each roll in brief', '1000d6')).toContainText('3500');
  await inspect(page, 'odds-refused');

  await page.goto('/odds?roll=');
  await expect(page.getByText('Write a roll above')).toBeVisible();
  await button(page, 'Add a roll').click();
  await rollField(page, 2).fill('-3');
  await expect(row(page, 'Chances by total', '−3')).toContainText('100%');
});
