import { sql } from 'kysely';
import type { Database } from './schema.ts';

export interface Mark {
  readonly seat: string;
  readonly scene: string;
  readonly seq: number;
}

/** How far each seat has read in each scene. */
export function marks(db: Database) {
  return {
    /** The seq last read, by scene. */
    async of(campaign: string, seat: string): Promise<Map<string, number>> {
      const marks = db.selectFrom('marks').select(['scene', 'seq']).where('campaign', '=', campaign);
      const rows = await marks.where('seat', '=', seat).execute();
      return new Map(rows.map(({ scene, seq }) => [scene, seq]));
    },

    /** A mark never moves back, so a device that is behind cannot make things unread. */
    async raise(campaign: string, seat: string, scene: string, seq: number): Promise<void> {
      await db
        .insertInto('marks')
        .values({ campaign, seat, scene, seq })
        .onConflict((conflict) =>
          conflict
            .columns(['campaign', 'seat', 'scene'])
            .doUpdateSet({ seq })
            .where(sql<boolean>`marks.seq < excluded.seq`),
        )
        .execute();
    },
  };
}
