// Runs every *.bench.mjs here, or those named (`npm run bench -- dice odds`), each in a process of its own.
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { ROOT, run } from '../scripts/run.mjs';

const SUFFIX = '.bench.mjs';

const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const named = process.argv.slice(2);
const unknown = named.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark “${unknown}”. There are: ${all.join(', ')}.`);
  process.exit(2);
}

if (!existsSync(`${ROOT}bench/node_modules`)) run('npm ci --prefix bench --ignore-scripts --loglevel error');
run('npm run --silent build');

console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0].model}`);
for (const name of named.length > 0 ? named : all) run(`node bench/${name}${SUFFIX}`);
