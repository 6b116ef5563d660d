import { chmodSync, rmSync } from 'node:fs';
import { ROOT, run } from './run.mjs';

rmSync(`${ROOT}dist`, { recursive: true, force: true });
// Types are checked by `npm test`; a GM who is starting a table need not wait for that.
run('npx tsc --noCheck');
run('npx vite build --logLevel warn');
chmodSync(`${ROOT}dist/cli/main.js`, 0o755);
