import type { ColumnDataType, RawBuilder } from 'kysely';
import type { Database } from '../schema.ts';

export interface Watcher {
  /** Another process has changed or removed this campaign. */
  onChange(campaign: string): void;
  /** Other processes may have changed any campaign: compare versions. */
  onReconnect(): void;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  readonly db: Database;
  readonly bytesType: ColumnDataType;
  /** The function that gives a substring's place in a text, or 0. */
  readonly placeIn: RawBuilder<unknown>;
  /** Ends a select whose rows no other transaction may change before this one is over. */
  readonly lockRows: RawBuilder<unknown>;
  /** Tells other processes' watchers about these campaigns, if and when the transaction commits. */
  announce(transaction: Database, campaigns: readonly string[]): Promise<void>;
  /** Resolves once it is listening, to a function that stops it. */
  watch(watcher: Watcher): Promise<() => Promise<void>>;
  /** A connection of its own, so that a long read holds up nobody. The caller destroys it. */
  openReader(): Database;
}

/** PostgreSQL refuses a NUL in text, and SQLite stops reading at one. JSON never holds a bare NUL, so loses nothing. */
export function withoutNuls(parameter: unknown): unknown {
  return typeof parameter === 'string' ? parameter.replaceAll('\0', '\uFFFD') : parameter;
}
