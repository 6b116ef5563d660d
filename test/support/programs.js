import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of the first of these programs that is on PATH. */
export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** With none, Playwright uses its own. */
export const findChromium = () =>
  process.env.DRACONES_CHROMIUM || onPath('chromium', 'chromium-browser', 'google-chrome');
