import type { EntryChange, StoredRecord } from './change.ts';
import type { Tables } from './schema.ts';

/** Keeps a statement's parameters, and the number of differently sized statements, well within both databases' limits. */
const ROWS_PER_STATEMENT = 100;

export function* inChunks<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
  }
}

export function withParsedData<Row extends { data: string }>(row: Row): Omit<Row, 'data'> & { data: unknown } {
  return { ...row, data: JSON.parse(row.data) };
}

export function recordRow(campaign: string, { kind, id, data }: StoredRecord): Tables['records'] {
  return { campaign, kind, id: JSON.stringify(id), data: JSON.stringify(data) };
}

export function entryRow(campaign: string, version: number, entry: EntryChange): Tables['entries'] {
  const { id, seq, scene, words } = entry;
  const basis = entry.basis === undefined ? null : JSON.stringify(entry.basis);
  return { campaign, id, seq, version, scene, words, data: JSON.stringify(entry.data), basis };
}
