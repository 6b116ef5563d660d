import { DISCORD } from '../../table/notices/discord.ts';
import { CLOCK } from '../../table/pace/clock.ts';
import { type Row, rowKey } from '../../table/records/records.ts';
import { Snapshot } from '../../table/records/snapshot.ts';
import { SETTINGS, settingsOf } from '../../table/settings.ts';

/** The records as they travel, in a fixed order: with no webhook, and no deadline running while nobody has a seat. */
export function portableRows(rows: readonly Row[]): Row[] {
  const hasDeadlines = settingsOf(Snapshot.EMPTY.with(rows)).deadlineHours !== null;
  const paused = (row: Row): Row => {
    if (!hasDeadlines || row.kind !== SETTINGS.name || row.id !== 'table' || !row.data) return row;
    const settings = Snapshot.EMPTY.with([row]).get(SETTINGS, 'table');
    const value = { id: row.id, values: { ...settings?.values, deadlinesPaused: true } };
    return { ...row, data: { ...row.data, value } };
  };
  return rows
    .filter(({ kind }) => kind !== DISCORD.name && kind !== CLOCK.name)
    .map(paused)
    .sort((one, other) => (rowKey(one) < rowKey(other) ? -1 : 1));
}
