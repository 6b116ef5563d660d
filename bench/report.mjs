import { columns } from '../dist/cli/columns.js';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** How many milliseconds a task takes. */
export async function timed(task) {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/** Three significant figures. */
export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** Prints rows of text under a title. The first row is the headings. */
export function printTable(title, rows) {
  console.log(['', title, ...columns(rows, '<'.padEnd(rows[0].length, '>'))].join('\n'));
}

export function printGoal(goal, measured, isMet) {
  console.log(`Goal: ${goal}. Measured: ${measured}. ${isMet ? 'Met' : 'NOT MET'}.`);
}
