// Fifty tables of five connected seats, each with one roll in flight, counted when all five have it.
import { findPostgres, startPostgres } from '../test/support/postgres.js';
import { figure, median, printGoal, printTable } from './report.mjs';
import { boardgameIo } from './servers/boardgame-io.mjs';
import { dracones } from './servers/dracones.mjs';

const [TABLES, ROLLS_PER_TABLE, WARM_UPS, ROUNDS] = [50, 100, 2, 5];
const GOAL = 3;

async function playRound(server) {
  const tables = [];
  while (tables.length < TABLES) tables.push(await server.openTable());
  const [before, start] = [await server.usage(), performance.now()];
  await Promise.all(
    tables.map(async (table) => {
      for (let rolled = 0; rolled < ROLLS_PER_TABLE; rolled++) await table.roll();
    }),
  );
  const [seconds, rolls] = [(performance.now() - start) / 1000, TABLES * ROLLS_PER_TABLE];
  const { cpuMs } = await server.usage();
  for (const table of tables) table.close();
  return { perSecond: rolls / seconds, cpuMs: (cpuMs - before.cpuMs) / rolls };
}

const contenders = [
  { name: 'Dracones, SQLite, synced to disk', server: await dracones(), rounds: [] },
  { name: 'boardgame.io, FlatFile, not synced', server: await boardgameIo({ onDisk: true }), rounds: [] },
  { name: 'boardgame.io, memory only', server: await boardgameIo({ onDisk: false }), rounds: [] },
];
const postgres = findPostgres() && (await startPostgres({ fsync: true }));
if (postgres) {
  const server = await dracones({ DRACONES_DATABASE_URL: postgres.url });
  contenders.push({ name: 'Dracones, PostgreSQL on this machine', server, rounds: [] });
}
// They take turns, so that a busy moment on the machine falls on all alike.
for (let round = -WARM_UPS; round < ROUNDS; round++) {
  for (const { server, rounds } of contenders) {
    const measured = await playRound(server);
    if (round >= 0) rounds.push(measured);
  }
}
for (const { server } of contenders) await server.stop();
await postgres?.remove();

const speeds = contenders.map(({ rounds }) => rounds.map(({ perSecond }) => perSecond));
printTable(`Rolls delivered at ${TABLES} tables (median of ${ROUNDS} rounds of ${ROLLS_PER_TABLE} rolls a table)`, [
  ['Server', 'Rolls a second', 'Slowest', 'Fastest', 'Server CPU a roll'],
  ...contenders.map(({ name, rounds }, index) => [
    name,
    ...[median(speeds[index]), Math.min(...speeds[index]), Math.max(...speeds[index])].map(figure),
    `${figure(median(rounds.map(({ cpuMs }) => cpuMs)))} ms`,
  ]),
]);
const ratio = median(speeds[0]) / median(speeds[1]);
printGoal(`${GOAL}x FlatFile`, `${figure(ratio)}x`, ratio >= GOAL);
