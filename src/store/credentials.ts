import type { Database } from './schema.ts';
import { together } from './together.ts';

/** What opens a seat: a token, which a program sends or a personal link carries, or a browser's cookie. */
export type KeyKind = 'token' | 'browser';

export interface SeatKey {
  readonly campaign: string;
  readonly seat: string;
  /** The seat's generation when the key was made. */
  readonly generation: number;
}

/** Who may sit where. Only hashes of secrets are kept. */
export function credentials(db: Database) {
  const hashOf = ({ hash }: { hash: string }) => hash;
  const keysWith = together(hashOf, (asked) =>
    db.selectFrom('seat_keys').selectAll().where('hash', 'in', asked.map(hashOf)).execute(),
  );

  return {
    async keys(kind: KeyKind, hash: string): Promise<SeatKey[]> {
      const rows = (await keysWith({ hash })).filter((row) => row.kind === kind);
      return rows.map(({ campaign, seat, generation }) => ({ campaign, seat, generation }));
    },

    async add(kind: KeyKind, hash: string, { campaign, seat, generation }: SeatKey): Promise<void> {
      await db
        .insertInto('seat_keys')
        .values({ kind, hash, campaign, seat, generation })
        .onConflict((conflict) => conflict.columns(['campaign', 'hash', 'seat']).doUpdateSet({ generation }))
        .execute();
    },

    async remove(hash: string, { campaign, seat }: SeatKey): Promise<void> {
      const ofSeat = db.deleteFrom('seat_keys').where('campaign', '=', campaign).where('seat', '=', seat);
      await ofSeat.where('hash', '=', hash).execute();
    },

    /** How many keys open this seat now. */
    async count({ campaign, seat, generation }: SeatKey): Promise<number> {
      const { count } = await db
        .selectFrom('seat_keys')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where('campaign', '=', campaign)
        .where('seat', '=', seat)
        .where('generation', '=', generation)
        .executeTakeFirstOrThrow();
      return count;
    },

    /** The hash of the host key that this browser once showed. */
    async hostKeyOf(hash: string): Promise<string | undefined> {
      const row = await db.selectFrom('host_browsers').select('key_hash').where('hash', '=', hash).executeTakeFirst();
      return row?.key_hash;
    },

    async addHost(hash: string, keyHash: string): Promise<void> {
      await db
        .insertInto('host_browsers')
        .values({ hash, key_hash: keyHash })
        .onConflict((conflict) => conflict.column('hash').doUpdateSet({ key_hash: keyHash }))
        .execute();
    },
  };
}
