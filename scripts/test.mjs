import { findPostgres } from '../test/support/postgres.js';
import { findChromium, onPath } from '../test/support/programs.js';
import { installAndBuild, run } from './run.mjs';

const mayInstall = process.getuid?.() === 0 && onPath('apt-get') !== undefined;

function installFromDebian(name) {
  run(`apt-get update -qq && apt-get install -qq --no-install-recommends ${name}`, {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}

function provideChromium() {
  if (findChromium()) return;
  if (mayInstall) installFromDebian('chromium');
  else run('npx playwright install chromium');
}

function providePostgres() {
  if (!findPostgres() && mayInstall) installFromDebian('postgresql');
  if (findPostgres()) return;
  // Said last, where it will be seen. Under CI the tests that need it fail instead.
  process.once('exit', () => console.error('\n*** NOT TESTED ON POSTGRESQL: install it, with initdb on PATH. ***\n'));
}

installAndBuild();
provideChromium();
providePostgres();

run('npm run --silent lint');
run('npm run --silent types');
run('npx vitest run');
run('npx playwright test', { DRACONES_CHROMIUM: findChromium() });
