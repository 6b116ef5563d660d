import { answers } from './answers.ts';
import { arrivals } from './arrivals.ts';
import { backups } from './backups.ts';
import { campaigns } from './campaigns.ts';
import { groupCommits } from './commit.ts';
import { credentials } from './credentials.ts';
import { entries } from './entries.ts';
import { journal } from './journal.ts';
import { marks } from './marks.ts';
import { notices } from './notices.ts';
import { openEngine, type StoreOptions } from './open.ts';
import { pictures } from './pictures.ts';
import { settings } from './settings.ts';
import { readWhole, type WholeCampaign } from './whole-campaign.ts';

export type { StoreOptions };
export type Store = Awaited<ReturnType<typeof openStore>>;

/** Opens the database, making or upgrading it as needed. Any call on the store may throw `StoreUnavailable`. */
export async function openStore(options: StoreOptions) {
  const copies = options.databaseUrl ? undefined : backups(options.data);
  const engine = await openEngine(options, async () => copies?.beforeUpgrade());
  const { db } = engine;
  const { commit, settled } = groupCommits(engine);
  const watches: (() => Promise<void>)[] = [];

  return {
    commit,
    campaigns: campaigns(engine),
    entries: entries(engine),
    journal: journal(db),
    answers: answers(db),
    marks: marks(db),
    pictures: pictures(db),
    notices: notices(db),
    settings: settings(db),
    credentials: credentials(db),
    arrivals: arrivals(db),
    /** Lets `read` take its time over one moment of a campaign, while play goes on. */
    readWhole: <Result>(campaign: string, read: (whole: WholeCampaign) => Promise<Result>) =>
      readWhole(engine, campaign, read),
    /** None on PostgreSQL, which has its own tools. */
    backups: copies,

    /**
     * Follows what other processes write, until the store closes. `onChange` names a campaign that was changed or
     * removed; `onReconnect` means that any may have been, which is all that SQLite can tell.
     */
    async watch(onChange: (campaign: string) => void, onReconnect: () => void): Promise<void> {
      watches.push(await engine.watch({ onChange, onReconnect }));
    },

    /** Finishes the commits that are waiting first. */
    async close(): Promise<void> {
      await Promise.all(watches.map((stop) => stop()));
      await settled();
      await db.destroy();
    },
  };
}
