import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { refuse } from '../common/refusal.ts';
import type { Engine } from './engines/engine.ts';

/** How many of each kind stay in the backups folder. */
const KEPT = { daily: 7, upgrade: 3, manual: Number.POSITIVE_INFINITY };

export function backups({ copyTo }: Engine, data: string) {
  const folder = join(data, 'backups');

  /** The file appears only when it is whole and on disk. */
  async function saveAs(file: string): Promise<string> {
    if (!copyTo) refuse('no-backup', 'Back up PostgreSQL with its own pg_dump, which also works while the table runs.');
    const partial = `${file}.partial`;
    await mkdir(dirname(file), { recursive: true });
    try {
      // It holds every secret of every campaign.
      await (await open(partial, 'w', 0o600)).close();
      await copyTo(partial);
      await rename(partial, file);
    } finally {
      await rm(partial, { force: true });
    }
    return file;
  }

  /** Oldest first. */
  async function saved(prefix: string): Promise<string[]> {
    await mkdir(folder, { recursive: true });
    return (await readdir(folder)).filter((name) => name.startsWith(prefix) && name.endsWith('.sqlite')).sort();
  }

  /** Saves a copy in the backups folder, drops the oldest of its kind, and returns its path. */
  async function save(kind: keyof typeof KEPT, now = new Date()): Promise<string> {
    const time = now.toISOString().slice(0, 19).replaceAll(':', '');
    const file = await saveAs(join(folder, `${kind}-${time}Z.sqlite`));
    for (const name of (await saved(kind)).slice(0, -KEPT[kind])) await rm(join(folder, name));
    return file;
  }

  return {
    saveAs,
    save,
    /** Saves today's backup unless there is one, or the database is not ours to copy. */
    async daily(now: Date): Promise<string | undefined> {
      if (!copyTo || (await saved(`daily-${now.toISOString().slice(0, 10)}`)).length > 0) return undefined;
      return save('daily', now);
    },
  };
}
