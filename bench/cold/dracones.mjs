// Times this process's first calculation of odds, from the notation to the whole distribution.
import { compare, odds } from '../../dist/index.js';

const [notation, opponent] = process.argv.slice(2);
const now = process.hrtime.bigint;
now();
const start = now();
const first = odds(notation);
const check = opponent ? compare(first, odds(opponent)).win : first.mean;
const milliseconds = Number(now() - start) / 1e6;
console.log(JSON.stringify({ milliseconds, check }));
