import { HOST_KEY } from '../support/client.js';
import { button, entry, expect, inspect, post, test } from './support/index.js';

// Browsers trust localhost as if it were HTTPS, which would hide what a phone on the Wi-Fi meets.
// The browser is set up to find this name on loopback.
const LAN_NAME = 'table.test';

test('the page works on a plain-HTTP address of the home network', async ({ server, device }) => {
  const origin = `http://${LAN_NAME}:${server.port}`;
  const [gm, phone] = [await device('wide'), await device('phone')];
  await gm.goto(`${origin}/host#${HOST_KEY}`);
  expect(await gm.evaluate(() => isSecureContext)).toBe(false);
  await button(gm, 'New campaign').click();
  await gm.getByLabel('Campaign name').fill('In the Kitchen');
  await gm.getByLabel('Your name').fill('Keeper');
  await button(gm, 'Lay the table').click();
  await button(gm, 'Invite your players').click();
  const invite = await gm.getByLabel('Invite link').inputValue();
  expect(invite).toContain(`${origin}/join#`);
  await gm.keyboard.press('Escape');

  await phone.goto(invite);
  await phone.getByLabel('Your name').fill('Ann');
  await button(phone, 'Sit down').click();
  await post(phone, 'I knock [[1d1+2]] times.');
  await expect(entry(gm, 'I knock')).toContainText('3');
  expect(phone.url()).not.toContain('#');
  await phone.reload();
  await post(phone, 'Still here.');
  await expect(entry(gm, 'Still here.')).toBeVisible();

  // The odds are worked out in a module worker, which the content security policy must allow.
  await phone.goto(`${origin}/odds`);
  await expect(phone.getByRole('region', { name: 'Each roll in brief' })).toContainText('39.8%');
});

test('the API’s reference shows an action’s inputs, even on a phone', async ({ device }) => {
  const page = await device('phone');
  await page.goto('/api/reference');
  await page.getByRole('link', { name: 'Actions of Story d20' }).click();
  await page.locator('summary', { hasText: /^item\.give / }).click();
  await expect(page.locator('details[open]')).toContainText('to: ');
  await inspect(page, 'api-reference');
});
