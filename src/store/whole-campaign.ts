import { setImmediate as nextTurn } from 'node:timers/promises';
import { refuse } from '../common/refusal.ts';
import { loadCampaign, type StoredCampaign } from './campaigns.ts';
import type { Engine } from './engines/engine.ts';
import type { Mark } from './marks.ts';
import { type Picture, pictures } from './pictures.ts';
import type { Database } from './schema.ts';

const ENTRIES_AT_ONCE = 100;

interface WholeEntry {
  readonly seq: number;
  readonly data: unknown;
  readonly basis?: unknown;
}

/** One moment of a campaign. Entries and pictures are read only as they are asked for. */
export interface WholeCampaign extends StoredCampaign {
  readonly marks: readonly Mark[];
  readonly entryCount: number;
  readonly pictureCount: number;
  /** Oldest first, a page at a time. */
  readonly entries: AsyncIterable<readonly WholeEntry[]>;
  readonly pictures: AsyncIterable<Picture>;
}

async function* pagesOfEntries(db: Database, campaign: string): AsyncGenerator<WholeEntry[]> {
  const entries = db.selectFrom('entries').select(['seq', 'data', 'basis']).where('campaign', '=', campaign);
  for (let after: number | undefined = 0; after !== undefined; ) {
    const page = await entries.where('seq', '>', after).orderBy('seq').limit(ENTRIES_AT_ONCE).execute();
    yield page.map(({ seq, data, basis }) => ({
      seq,
      data: JSON.parse(data),
      basis: basis ? JSON.parse(basis) : undefined,
    }));
    after = page.at(-1)?.seq as number | undefined;
    // SQLite answers without ever waiting, which would keep everyone else from playing.
    await nextTurn();
  }
}

async function* eachPicture(db: Database, campaign: string): AsyncGenerator<Picture> {
  const ids = await db.selectFrom('pictures').select('id').where('campaign', '=', campaign).execute();
  for (const id of ids.map(({ id }) => id).sort()) {
    const picture = await pictures(db).find(campaign, id);
    if (picture) yield picture;
  }
}

async function wholeCampaign(db: Database, campaign: string): Promise<WholeCampaign> {
  const stored = (await loadCampaign(db, campaign)) ?? refuse('no-campaign', 'There is no such campaign.');
  const entries = db.selectFrom('entries').select(db.fn.countAll<number>().as('count'));
  return {
    ...stored,
    marks: await db.selectFrom('marks').select(['seat', 'scene', 'seq']).where('campaign', '=', campaign).execute(),
    entryCount: (await entries.where('campaign', '=', campaign).executeTakeFirstOrThrow()).count,
    pictureCount: (await pictures(db).usage(campaign)).count,
    entries: pagesOfEntries(db, campaign),
    pictures: eachPicture(db, campaign),
  };
}

export async function readWhole<Result>(
  engine: Engine,
  campaign: string,
  read: (whole: WholeCampaign) => Promise<Result>,
): Promise<Result> {
  const reader = engine.openReader();
  const snapshot = reader.transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
  return snapshot.execute(async (db) => read(await wholeCampaign(db, campaign))).finally(() => reader.destroy());
}
