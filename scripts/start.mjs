import { installAndBuild } from './run.mjs';

installAndBuild();
// Serving in this process lets signals reach the server, so that it can drain.
process.argv.splice(2, 0, 'serve');
await import('../dist/cli/main.js');
