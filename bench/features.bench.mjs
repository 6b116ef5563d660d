// Each feature through the API, the command line and the page, at three sizes.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import config from '../playwright.config.js';
import { ROOT } from '../scripts/run.mjs';
import { button, dialog, entries } from '../test/browser/support/moves.js';
import { removeFolder, scratchFolder } from '../test/support/scratch.js';
import { spawnServer } from '../test/support/server.js';
import { figure, median, printGoal, printTable, timed } from './report.mjs';
import { battleOf, fightFileOf, packOf, postOf, SIZES } from './sizes.mjs';

const [REPEATS, TAP_GOAL_MS] = [9, 100];

const command = `${ROOT}dist/cli/main.js`;
const server = await spawnServer({ data: scratchFolder(), command });
const browser = await chromium.launch(config.use.launchOptions);
const results = new Map();

/** `task` times itself if it returns a number. */
async function measure(name, task, repeats = REPEATS) {
  const times = [];
  for (let round = 0; round < repeats; round++) {
    let own;
    const whole = await timed(async () => {
      own = await task(round);
    });
    times.push(typeof own === 'number' ? own : whole);
  }
  results.set(name, [...(results.get(name) ?? []), median(times)]);
}

async function throughApi({ gm, one, two, hero, foes }, size) {
  const sockets = await Promise.all([gm, one, two].map((seat) => seat.listen()));
  const attack = (round) =>
    gm.action('attack', { character: foes[round % 5], ability: 'Brawling', targets: [hero], override: true });
  await measure('API: the GM’s view', () => gm.view());
  await measure('API: an attack, with three seats listening', attack);
  await measure('API: amending it', async (round) => {
    const { id } = await attack(round);
    return timed(() => gm.act('amend', { action: id, changes: { modifier: 3 } }));
  });
  await measure('API: undoing it', async (round) => {
    const { id } = await attack(round);
    return timed(() => gm.act('undo', { action: id }));
  });
  await gm.act('rest', {});
  await measure('API: a post', () => one.act('post', { text: postOf(size.post) }));
  await measure('API: adding a pack', (round) => gm.act('pack.add', { text: packOf(size.pack, round) }), 3);
  await measure('API: a transcript', () => two.get('/transcript?format=html'), 3);
  await measure('API: an export', () => gm.get('/export'), 3);
  for (const socket of sockets) socket.close();
}

async function throughCommand(size) {
  const dracones = (...args) => void execFileSync(process.execPath, [command, ...args], { stdio: 'pipe' });
  const [pack, fight] = [join(server.data, 'pack.yaml'), join(server.data, 'fight.yaml')];
  writeFileSync(pack, packOf(size.pack));
  writeFileSync(fight, fightFileOf(Math.min(size.fighters, 198)));
  await measure('Command: roll, a die for each NPC', () => dracones('roll', `${size.npcs}d6`), 3);
  await measure('Command: odds of those dice', () => dracones('odds', `${size.npcs}d6`), 3);
  await measure('Command: check the pack', () => dracones('check', pack), 3);
  await measure(
    'Command: forecast, 1,000 fights of at most 198',
    () => dracones('forecast', fight, '--fights', '1000'),
    1,
  );
}

async function pageAt(seat, viewport) {
  const page = await browser.newPage({ viewport, baseURL: server.url });
  await page.goto(`/seat#${seat.token}`);
  await entries(page).first().waitFor();
  return page;
}

/** The time of the first frame after the story gains an entry. All pages read the same machine's clock. */
const nextEntryShown = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        setTimeout(reject, 10_000, new Error('No entry came'));
        const watcher = new MutationObserver(() => {
          watcher.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
        });
        watcher.observe(document.querySelector('article').parentElement, { childList: true });
      }),
  );

async function throughPage({ gm, one }) {
  const [wide, phone] = [
    await pageAt(gm, { width: 1400, height: 900 }),
    await pageAt(one, { width: 360, height: 740 }),
  ];
  await measure('Page: opening the GM’s table', () => wide.reload().then(() => entries(wide).first().waitFor()), 3);
  // A table opens at the first unread entry, and new ones show only at the end.
  const toLatest = button(wide, /^\d+ unread$/);
  if (await toLatest.isVisible()) await toLatest.click();
  await toLatest.waitFor({ state: 'hidden' });
  await phone.getByRole('navigation', { name: 'Panes' }).getByRole('button', { name: 'Sheet' }).click();
  await measure('Page: from a tap to the GM’s screen', async () => {
    await button(phone, /^Stealth/).click();
    const roll = await button(dialog(phone), 'Roll').elementHandle();
    const shown = nextEntryShown(wide);
    // Lets the dialog finish drawing: a person would still be reading it.
    await phone.waitForTimeout(300);
    const tapped = await roll.evaluate((element) => {
      const now = Date.now();
      element.click();
      return now;
    });
    return (await shown) - tapped;
  });
  await Promise.all([wide.close(), phone.close()]);
}

for (const size of SIZES) {
  const table = await battleOf(server, size);
  await throughApi(table, size);
  await throughPage(table);
  await throughCommand(size);
}
await browser.close();
await server.stop();
removeFolder(server.data);

printTable('Features at three sizes (medians)', [
  ['', ...SIZES.map(({ name }) => name)],
  ['NPCs / fighters', ...SIZES.map(({ npcs, fighters }) => `${figure(npcs)} / ${fighters}`)],
  ['Characters in a post / entries in a pack', ...SIZES.map(({ post, pack }) => `${figure(post)} / ${figure(pack)}`)],
  ...[...results].map(([name, times]) => [name, ...times.map((time) => `${figure(time)} ms`)]),
]);
const [small, large] = results.get('Page: from a tap to the GM’s screen');
printGoal(
  `a tap shows elsewhere within ${TAP_GOAL_MS} ms`,
  `${small} ms; ${large} ms at a large table`,
  Math.max(small, large) <= TAP_GOAL_MS,
);
