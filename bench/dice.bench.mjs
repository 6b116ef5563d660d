// Parses and rolls, keeping every face. Dracones uses secure dice; the peers use Math.random, their default.
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import diceRollerParser from 'dice-roller-parser';
import { Bench } from 'tinybench';
import { odds, roll } from '../dist/index.js';
import { figure, geometricMean, printGoal, printTable } from './report.mjs';

const BATCH = 100;
const GOAL = 10;

// Each pool gets a hundred different bonuses, and all three rollers read these spellings alike.
const POOLS = ['1d20', '2d20kh1', '3d6', '4d6kh3', '2d10!', '2d6ro1', '(2d6+1)*2+1d8', '8d6', '20d10kh5', '100d6'];

const peer = new diceRollerParser.DiceRoller();
const ROLLERS = {
  Dracones: (notation) => roll(notation).total,
  'dice-roller-parser': (notation) => peer.roll(notation).value,
  'rpg-dice-roller': (notation) => new DiceRoll(notation.replace('ro1', 'ro=1')).total,
};

/** Microseconds for one roll. The totals are used, so that no work can be skipped and none is wrong. */
function time(pool, name, rollOnce) {
  const notations = Array.from({ length: BATCH }, (_, bonus) => `${pool}+${bonus}`);
  let [sum, batches] = [0, 0];
  const bench = new Bench({ time: 400, warmupTime: 150, iterations: 20, warmupIterations: 5, throws: true });
  bench.add(name, () => {
    for (const notation of notations) sum += rollOnce(notation);
    batches++;
  });
  const [{ result }] = bench.runSync();
  const mean = sum / batches / BATCH - (BATCH - 1) / 2;
  if (Math.abs(mean / odds(pool).mean - 1) > 0.08) throw new Error(`${name} rolls ${pool} with mean ${mean}.`);
  return (result.latency.mean * 1000) / BATCH;
}

const times = POOLS.map((pool) => Object.entries(ROLLERS).map(([name, rollOnce]) => time(pool, name, rollOnce)));
const speedUp = (column) => geometricMean(times.map((row) => row[column] / row[0]));

printTable('Parse and roll, in microseconds', [
  ['Notation', ...Object.keys(ROLLERS)],
  ...times.map((row, index) => [`${POOLS[index]}+n`, ...row.map(figure)]),
]);
const measured = `${figure(speedUp(1))}×, and ${figure(speedUp(2))}× rpg-dice-roller`;
printGoal(`${GOAL}× dice-roller-parser, as a geometric mean`, measured, speedUp(1) >= GOAL);
