import { gzipSync } from 'node:zlib';
import { button, expect, openPane, test } from './support/index.js';

const BUDGET = 150_000;

for (const game of ['here-be-dragons', 'story-d20']) {
  test(`a player’s first load of ${game} has at most 150 kB of gzipped script`, async ({ server, device }) => {
    const { gm } = await server.openTable(game, { sample: true });
    const page = await device('phone');
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));

    await page.goto(`/join#${gm.invite}`);
    await page.getByLabel('Your name').fill('Ada');
    await button(page, 'Sit down').click();
    await button(page, /^Play /)
      .first()
      .click();
    await expect(page.getByText('Played by you')).toBeVisible();
    await expect(await openPane(page, 'Table')).toContainText('The party');

    const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
    console.log(`${game}: ${bytes} bytes of gzipped script`);
    expect(bytes).toBeLessThanOrEqual(BUDGET);
  });
}
