import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findPostgres } from '../test/support/postgres.js';
import { installAndBuild, run } from './run.mjs';

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const mayInstall = process.getuid?.() === 0 && onPath('apt-get') !== undefined;

function installFromDebian(name) {
  run(`apt-get update -qq && apt-get install -qq --no-install-recommends ${name}`, {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}

/** The path of a Chromium, or nothing if the browser tests are to use Playwright's own. */
function provideChromium() {
  const find = () => process.env.DRACONES_CHROMIUM || onPath('chromium', 'chromium-browser', 'google-chrome');
  if (find()) return find();
  if (mayInstall) installFromDebian('chromium');
  else run('npx playwright install chromium');
  return find();
}

function providePostgres() {
  if (!findPostgres() && mayInstall) installFromDebian('postgresql');
  if (findPostgres()) return;
  // Said last, where it will be seen. Under CI the tests that need it fail instead.
  process.once('exit', () => console.error('\n*** NOT TESTED ON POSTGRESQL: install it, with initdb on PATH. ***\n'));
}

installAndBuild();
const DRACONES_CHROMIUM = provideChromium();
providePostgres();

run('npm run --silent lint');
run('npm run --silent types');
run('npx vitest run');
run('npx playwright test', { DRACONES_CHROMIUM });
