import type { StoredRecord } from './change.ts';
import type { Engine } from './engines/engine.ts';
import type { Database, Tables } from './schema.ts';
import { together } from './together.ts';

export interface NewCampaign {
  readonly id: string;
  readonly game: string;
  readonly invite: string;
}

export interface StoredCampaign {
  readonly game: string;
  readonly version: number;
  readonly records: StoredRecord[];
}

export function campaignRow({ id, game, invite }: NewCampaign): Tables['campaigns'] {
  return { id, game, invite, version: 0, ready: 1, created_at: Date.now(), wake_at: null, notices_held_until: 0 };
}

/** One statement, so that the version and the records belong together. */
export async function loadCampaign(db: Database, campaign: string): Promise<StoredCampaign | undefined> {
  const rows = await db
    .selectFrom('campaigns')
    .leftJoin('records', 'records.campaign', 'campaigns.id')
    .select(['game', 'version', 'kind', 'records.id', 'data'])
    .where('campaigns.id', '=', campaign)
    .where('ready', '=', 1)
    .execute();
  const records = rows.flatMap(({ kind, id, data }) =>
    kind === null || id === null || data === null ? [] : [{ kind, id: JSON.parse(id), data: JSON.parse(data) }],
  );
  return rows[0] && { game: rows[0].game, version: rows[0].version, records };
}

export function campaigns({ db, announce }: Engine) {
  const ready = db.selectFrom('campaigns').where('ready', '=', 1);
  const idOf = ({ id }: { id: string }) => id;
  const versions = together(idOf, (asked) =>
    ready.select(['id', 'version']).where('id', 'in', asked.map(idOf)).execute(),
  );

  return {
    /** Makes an empty campaign, at version 0. */
    async create(campaign: NewCampaign): Promise<void> {
      await db.insertInto('campaigns').values(campaignRow(campaign)).execute();
    },

    /** Its records come in no particular order. */
    load: (id: string) => loadCampaign(db, id),

    async version(id: string): Promise<number | undefined> {
      return (await versions({ id }))[0]?.version;
    },

    async invite(id: string): Promise<string | undefined> {
      return (await ready.select('invite').where('id', '=', id).executeTakeFirst())?.invite;
    },

    /** The id of the campaign that this invite is to. */
    async byInvite(invite: string): Promise<string | undefined> {
      return (await ready.select('id').where('invite', '=', invite).executeTakeFirst())?.id;
    },

    async setInvite(id: string, invite: string): Promise<void> {
      await db.updateTable('campaigns').set({ invite }).where('id', '=', id).execute();
    },

    /** The ids of the campaigns whose `wakeAt` has come. */
    async due(now: number): Promise<string[]> {
      const rows = await ready.select('id').where('wake_at', '<=', now).orderBy('wake_at').execute();
      return rows.map(({ id }) => id);
    },

    list: () => ready.select(['id', 'game', 'version', 'created_at as createdAt']).orderBy('created_at').execute(),

    /** Removes everything of the campaign, and says whether there was one. */
    remove: (id: string): Promise<boolean> =>
      db.transaction().execute(async (transaction) => {
        const { numDeletedRows } = await transaction
          .deleteFrom('campaigns')
          .where('id', '=', id)
          .executeTakeFirstOrThrow();
        await announce(transaction, [id]);
        return numDeletedRows > 0;
      }),
  };
}
