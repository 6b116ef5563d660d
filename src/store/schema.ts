import type { Kysely } from 'kysely';

/** The tables as the newest migration leaves them. `data` and `basis` hold JSON; times are epoch milliseconds. */
export interface Tables {
  campaigns: {
    id: string;
    game: string;
    version: number;
    invite: string;
    /** 0 while an import is still filling the campaign, when nothing may find it. */
    ready: 0 | 1;
    created_at: number;
    wake_at: number | null;
    notices_held_until: number;
  };
  /** `id` is JSON too: it may be a name that someone typed, and has to come back exactly. */
  records: { campaign: string; kind: string; id: string; data: string };
  entries: {
    campaign: string;
    id: string;
    seq: number;
    version: number;
    scene: string;
    words: string;
    data: string;
    basis: string | null;
  };
  journal: { campaign: string; id: string; seq: number; data: string };
  /** `key` is JSON for the same reason as a record's id. */
  answers: { campaign: string; key: string; at: number; data: string };
  marks: { campaign: string; seat: string; scene: string; seq: number };
  pictures: { campaign: string; id: string; type: string; size: number; bytes: Uint8Array };
  notices: { campaign: string; seq: number; place: number; data: string };
  settings: { key: string; value: string };
  seat_keys: { hash: string; campaign: string; seat: string; generation: number; kind: string };
  host_browsers: { hash: string; key_hash: string };
}

export type Database = Kysely<Tables>;
