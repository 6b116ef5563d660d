// Ten thousand fights, four a side, through the same rule functions as live play. Each run has its own seed.
import { readFight } from '../dist/campaigns/read-fight.js';
import { forecast } from '../dist/index.js';
import { figure, median, printGoal, printTable } from './report.mjs';

const GOAL_SECONDS = 0.25;
const RUNS = 7;

const FIGHTS = {
  'Here Be Dragons, against unnamed foes': `
    game: here-be-dragons
    sides:
      Heroes: [{ name: Hero, count: 4, abilities: { Brawling: 5 }, gear: [Sword, Light armour] }]
      Foes: [{ name: Thug, count: 4, named: false, abilities: { Brawling: 3 } }]`,
  'Here Be Dragons, all named': `
    game: here-be-dragons
    sides:
      Heroes: [{ name: Hero, count: 4, abilities: { Brawling: 5 }, gear: [Sword, Light armour] }]
      Foes: [{ name: Rival, count: 4, abilities: { Brawling: 4 }, gear: [Halberd] }]`,
  'Story d20': `
    game: story-d20
    sides:
      Heroes: [{ name: Hero, count: 4, trained: true }]
      Foes: [{ name: Bandit, count: 4, hitPoints: 8 }]`,
};

const results = [];
for (const [name, file] of Object.entries(FIGHTS)) {
  const matchup = await readFight(file);
  const runs = Array.from({ length: RUNS }, (_, seed) => {
    const start = performance.now();
    const { meanRounds } = forecast(matchup, { fights: 10_000, seed });
    return { meanRounds, seconds: (performance.now() - start) / 1000 };
  });
  results.push({ name, first: runs[0], usual: median(runs.map(({ seconds }) => seconds)) });
}

printTable('10,000 fights, four a side, in seconds', [
  ['Fight', 'Rounds', 'First run', `Median of ${RUNS}`],
  ...results.map(({ name, first, usual }) => [name, ...[first.meanRounds, first.seconds, usual].map(figure)]),
]);
const slowest = Math.max(...results.map(({ usual }) => usual));
printGoal(`${GOAL_SECONDS} s`, `${figure(slowest)} s for the slowest median`, slowest <= GOAL_SECONDS);
