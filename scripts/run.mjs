import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a fixed command line in the checkout, and stops this script if it fails. */
export function run(command, env = {}) {
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit', env: { ...process.env, ...env } });
  if (status !== 0) process.exit(status ?? 1);
}

/** Leaves the locked libraries installed and the package built. */
export function installAndBuild() {
  const installed = `${ROOT}node_modules/.package-lock.json`;
  const current = existsSync(installed) && statSync(installed).mtimeMs >= statSync(`${ROOT}package-lock.json`).mtimeMs;
  // `npm ci` builds too, through `prepare`.
  run(current ? 'npm run --silent build' : 'npm ci --include=dev');
}
