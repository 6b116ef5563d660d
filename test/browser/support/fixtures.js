import { test as base, expect } from '@playwright/test';
import { removeFolder, scratchFolder } from '../../support/scratch.js';
import { spawnServer } from '../../support/server.js';

const SCREENS = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  tablet: { viewport: { width: 820, height: 1000 }, hasTouch: true },
  wide: { viewport: { width: 1400, height: 900 } },
};

export const test = base.extend({
  /** A real server process with all that `spawnServer` gives. Tests share it, each with campaigns of its own. */
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const data = scratchFolder();
      let running = await spawnServer({ data });
      const stop = () => running.stop('SIGKILL');
      /** Kills it, waits for `meanwhile`, and starts it again on the same port and data. */
      async function restart(meanwhile, options) {
        await stop();
        await meanwhile?.();
        running = await spawnServer({ data, port: running.port, ...options });
      }
      await use({ ...running, restart });
      await stop();
      removeFolder(data);
    },
    { scope: 'worker' },
  ],

  /** `device('phone' | 'tablet' | 'wide')` gives a page in a browser of its own. An error in its script fails the test. */
  async device({ browser, server }, use) {
    const contexts = [];
    const errors = [];
    await use(async (screen) => {
      const context = await browser.newContext({ ...SCREENS[screen], baseURL: server.url, reducedMotion: 'reduce' });
      contexts.push(context);
      context.on('weberror', (error) => errors.push(error.error().stack));
      context.on('console', (message) => {
        // The browser also logs each refusal and each lost connection, which tests bring about on purpose.
        const isExpected = /^(Failed to load resource|WebSocket connection)/.test(message.text());
        if (message.type() === 'error' && !isExpected) errors.push(message.text());
      });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  /** `sit(seat, screen)` opens one of `server.openTable`'s seats on a new device, by its personal link. */
  async sit({ device }, use) {
    await use(async (seat, screen) => {
      const page = await device(screen);
      const { json } = await seat.request('POST', '/links', { body: {} });
      await page.goto(`/seat#${json.key}`);
      await expect(page.getByRole('region', { name: 'Entries' })).toBeVisible();
      return page;
    });
  },
});
