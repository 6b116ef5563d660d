// The whole distribution, as the first call in a fresh process. icepool runs beside it if Python can import it.
import { execFileSync, spawnSync } from 'node:child_process';
import { figure, geometricMean, median, printGoal, printTable } from './report.mjs';

const PROCESSES = 9;
/** A calculation this slow is timed once. */
const SLOW_MS = 5000;
const GOAL = 20;
const CASES = ['2d10!+5', '2d10!+5 vs 2d10!+3', '4d6kh3', '100d6', '20d10kh5', '50d10kh25', '10d10!', '1000d6'];

function firstCall(program, script, rolls, flags = []) {
  const args = [...flags, `${import.meta.dirname}/cold/${script}`, ...rolls.split(' vs ')];
  const runs = [];
  do runs.push(JSON.parse(execFileSync(program, args)));
  while (runs.length < PROCESSES && runs[0].milliseconds < SLOW_MS);
  return { milliseconds: median(runs.map((run) => run.milliseconds)), check: runs[0].check };
}

const icepool = spawnSync('python3', ['-c', 'import icepool; print(icepool.__version__)'], { encoding: 'utf8' });
const hasPeer = icepool.status === 0;

const results = CASES.map((rolls) => {
  const ours = firstCall(process.execPath, 'dracones.mjs', rolls);
  // Node compiles each function at its first call, where Python loads cached bytecode. This shows what that costs.
  const precompiled = firstCall(process.execPath, 'dracones.mjs', rolls, ['--no-lazy']);
  const row = [rolls, figure(ours.milliseconds), figure(precompiled.milliseconds)];
  if (!hasPeer) return { row };
  const theirs = firstCall('python3', 'peer.py', rolls);
  if (Math.abs(ours.check - theirs.check) > 1e-9) throw new Error(`${rolls}: ${ours.check} or ${theirs.check}?`);
  const speedUp = theirs.milliseconds / ours.milliseconds;
  return { speedUp, row: [...row, figure(theirs.milliseconds), `${figure(speedUp)}×`] };
});

printTable(`Odds, first call in a fresh process, in milliseconds (the median of ${PROCESSES})`, [
  ['Notation', 'Dracones', 'with --no-lazy', ...(hasPeer ? [`icepool ${icepool.stdout.trim()}`, 'Speed-up'] : [])],
  ...results.map(({ row }) => row),
]);
if (hasPeer) {
  const speedUps = results.map(({ speedUp }) => speedUp);
  const [mean, least] = [geometricMean(speedUps), Math.min(...speedUps)];
  const measured = `${figure(mean)}×, and ${figure(least)}× at least`;
  printGoal(`${GOAL}× icepool, as a geometric mean, and slower on none`, measured, mean >= GOAL && least >= 1);
} else {
  console.log('icepool was not run. To run it: pip install icepool==2.0.4');
}
