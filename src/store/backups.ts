import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, statfs, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { refuse } from '../common/refusal.ts';
import { copyDatabase, databaseFile, requireDatabase } from './engines/sqlite.ts';

/** How many of each kind stay in the backups folder. */
const KEPT = { daily: 7, upgrade: 3 };
/** A backup must not be what fills the disk. */
const ROOM_TO_PLAY = 64 * 2 ** 20;

/** The path for something saved now. Names of one kind sort by time. */
export function backupPath(data: string, kind: string, now = new Date()): string {
  return join(data, 'backups', `${kind}-${now.toISOString().slice(0, 19).replaceAll(':', '')}Z.sqlite`);
}

/** The file appears only when it is whole and on disk. */
async function copy(data: string, file: string): Promise<void> {
  const partial = `${file}.partial`;
  await mkdir(dirname(file), { recursive: true });
  const [{ bavail, bsize }, { size }] = [await statfs(dirname(file)), await stat(databaseFile(data))];
  if (bavail * bsize < size + ROOM_TO_PLAY)
    refuse('no-room', `There is too little free space in ${dirname(file)} for a backup.`);
  try {
    // It will hold every secret of every campaign.
    await writeFile(partial, '', { mode: 0o600 });
    await copyDatabase(databaseFile(data), partial);
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Copies the SQLite database in `data`, whether or not a server is using it, and without upgrading it. */
export async function backUp(data: string, file = backupPath(data, 'manual')): Promise<string> {
  requireDatabase(data);
  if (existsSync(file)) refuse('file-exists', `${file} is there already. Give the backup another name.`);
  await copy(data, file);
  return file;
}

/** The backups of a SQLite database that happen by themselves. */
export function backups(data: string) {
  const folder = join(data, 'backups');
  const saved = async (prefix: string) =>
    existsSync(folder) ? (await readdir(folder)).filter((name) => name.startsWith(prefix)).sort() : [];

  async function rotate(kind: keyof typeof KEPT, now: Date): Promise<void> {
    await copy(data, backupPath(data, kind, now));
    const names = await saved(kind);
    // Anything else under this name is what a crash left of a copy.
    const kept = names.filter((name) => name.endsWith('.sqlite')).slice(-KEPT[kind]);
    for (const name of names) if (!kept.includes(name)) await rm(join(folder, name));
  }

  return {
    beforeUpgrade: () => rotate('upgrade', new Date()),

    /** Saves today's backup, unless there is one. */
    async daily(now: Date): Promise<void> {
      const today = await saved(`daily-${now.toISOString().slice(0, 10)}`);
      if (!today.some((name) => name.endsWith('.sqlite'))) await rotate('daily', now);
    },
  };
}
