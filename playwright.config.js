import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const onPath = ['chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

export default defineConfig({
  testDir: 'test/browser',
  globalSetup: './test/browser/support/build-page.js',
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    locale: 'en-GB',
    launchOptions: {
      // With neither, Playwright uses its own.
      executablePath: process.env.DRACONES_CHROMIUM || onPath,
      // The tests need no network, so the browser is kept from looking for one.
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        // Browsers trust 127.0.0.1 as they trust HTTPS. Under this name it is plain HTTP, as on a home network.
        '--host-resolver-rules=MAP table.test 127.0.0.1',
      ],
    },
  },
});
