import { defineConfig } from '@playwright/test';
import { findChromium } from './test/support/programs.js';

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
      // If there is none, Playwright uses its own.
      executablePath: findChromium(),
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
