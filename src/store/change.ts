export interface StoredRecord {
  readonly kind: string;
  readonly id: string;
  readonly data: unknown;
}

export interface EntryChange {
  readonly id: string;
  /** The version that made the entry: its place in the feed, which it shares with no other. */
  readonly seq: number;
  readonly scene: string;
  readonly data: unknown;
  /** What a search looks in, already folded. */
  readonly words: string;
  /** What amending needs. Left out, it stays as it is. */
  readonly basis?: unknown;
}

export interface JournalLine {
  readonly id: string;
  /** The version that made the line. A line with the same seq takes its place. */
  readonly seq: number;
  readonly data: unknown;
}

/** All that one action changes, to be saved together or not at all. */
export interface Change {
  readonly campaign: string;
  /** The version that this change makes: one more than the version that it was computed from. */
  readonly version: number;
  /** Each at most once. A record whose `data` is null is removed. */
  readonly records: readonly StoredRecord[];
  readonly entries: readonly EntryChange[];
  readonly journal: readonly JournalLine[];
  /** Drops the journal's lines with a lower seq. */
  readonly forgetJournalBefore?: number;
  readonly answer?: { readonly key: string; readonly data: unknown; readonly at: number };
  readonly notices: readonly unknown[];
  /** When the campaign next has something to do by itself. */
  readonly wakeAt: number | null;
}
