// Two thousand connected seats making checks from their sheets at a steady rate: how long one takes to reach its
// whole table, and whether memory stays flat.
import { setTimeout as sleep } from 'node:timers/promises';
import { figure, printGoal, printTable } from './report.mjs';
import { dracones } from './servers/dracones.mjs';
import { SEATS } from './servers/launch.mjs';

const [CROWD, PER_SECOND, SPELLS, SPELL_SECONDS] = [2000, 200, 4, 30];
const GOALS = { p99Ms: 50, megabytes: 300, growth: 0.05 };

const megabytes = (bytes) => bytes / 1e6;
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** Each action is timed from when it was due, so a stall counts against every action that it holds up. */
async function playSpell(tables, seconds) {
  const start = performance.now();
  const timed = [];
  for (let index = 0; index < PER_SECOND * seconds; index++) {
    const due = start + (index * 1000) / PER_SECOND;
    if (due > performance.now()) await sleep(Math.ceil(due - performance.now()));
    const table = tables[index % tables.length];
    table.last = Promise.resolve(table.last).then(table.roll);
    timed.push(table.last.then(() => performance.now() - due));
  }
  return Promise.all(timed);
}

const server = await dracones();
const tables = [];
while (tables.length < CROWD / SEATS) tables.push(await server.openTable({ withSheets: true }));
await playSpell(tables, 10);

const spells = [];
while (spells.length < SPELLS) {
  const times = await playSpell(tables, SPELL_SECONDS);
  const { rss } = await server.usage();
  spells.push({ times, ...(await server.usage(true)), rss });
}
for (const table of tables) table.close();
await server.stop();

printTable(`${figure(CROWD)} connected seats at ${PER_SECOND} actions a second`, [
  ['After', 'Median', 'p99', 'Resident', 'Live heap'],
  ...spells.map(({ times, rss, heapUsed }, index) => [
    `${(index + 1) * SPELL_SECONDS} s`,
    ...[0.5, 0.99].map((share) => `${figure(percentile(times, share))} ms`),
    ...[rss, heapUsed].map((bytes) => `${figure(megabytes(bytes))} MB`),
  ]),
]);
const p99 = percentile(
  spells.flatMap(({ times }) => times),
  0.99,
);
const peak = megabytes(spells.at(-1).peakRss);
const growth = spells.at(-1).heapUsed / spells[0].heapUsed - 1;
printGoal(`p99 within ${GOALS.p99Ms} ms`, `${figure(p99)} ms`, p99 <= GOALS.p99Ms);
printGoal(`at most ${GOALS.megabytes} MB resident`, `${figure(peak)} MB at the peak`, peak <= GOALS.megabytes);
printGoal(`a live heap that grows by under ${GOALS.growth * 100}%`, `${figure(growth * 100)}%`, growth < GOALS.growth);
