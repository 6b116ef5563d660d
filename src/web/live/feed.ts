import type { EntryView } from '../../table/feed/entry-view.ts';
import type { Push } from '../../table/view/push.ts';
import type { CampaignApi, Query } from '../api/campaign-api.ts';
import { isUnanswered, type Problem, problemOf } from '../api/request.ts';
import { Store } from './store.ts';

const PAGE = 40;
/** The page never holds more entries than this, however far back it is scrolled. It is also the most that one request gives. */
const MOST = 200;

interface FeedState {
  /** Oldest first. Missing until the first have come. */
  readonly entries?: readonly EntryView[];
  readonly hasOlder: boolean;
  readonly hasNewer: boolean;
  readonly problem?: Problem;
}

type Change = (state: FeedState) => Promise<Partial<FeedState>> | Partial<FeedState>;

/** A window that slides over one scene's entries. */
export class Feed extends Store<FeedState> {
  /** Whether the reader is at the end, so that old entries may go to make room for new ones. */
  following = true;
  readonly #api: CampaignApi;
  readonly #scene: string;
  #extending = false;

  constructor(api: CampaignApi, scene: string) {
    super({ hasOlder: false, hasNewer: false });
    this.#api = api;
    this.#scene = scene;
  }

  /** Shows the entries around one, or else the latest. */
  open(around?: string): Promise<void> {
    return this.#step(() => (around ? this.#around(around, PAGE, PAGE) : this.#latest()));
  }

  older(): Promise<void> {
    return this.#extend(async ({ entries = [], hasOlder, hasNewer }) => {
      if (!hasOlder) return {};
      const page = await this.#page({ before: entries[0]?.id }, PAGE);
      const all = [...page, ...entries];
      return { entries: all.slice(0, MOST), hasOlder: page.length === PAGE, hasNewer: hasNewer || all.length > MOST };
    });
  }

  newer(): Promise<void> {
    return this.#extend(async ({ entries = [], hasOlder, hasNewer }) => {
      if (!hasNewer) return {};
      const page = await this.#page({ after: entries.at(-1)?.id }, PAGE);
      const all = [...entries, ...page];
      return { entries: all.slice(-MOST), hasNewer: page.length === PAGE, hasOlder: hasOlder || all.length > MOST };
    });
  }

  receive(push: Push): Promise<void> {
    return this.#step((state) => {
      const isBehind = push.stale || state.problem || push.revised?.some((entry) => this.#isMissing(entry, state));
      return isBehind ? this.#again(state) : this.#merged(state, push);
    });
  }

  /** A whisper that is revealed arrives as a revision of what this seat never had. Only the server knows its place. */
  #isMissing({ id, scene, at }: EntryView, { entries = [], hasOlder }: FeedState): boolean {
    const isWithin = scene === this.#scene && (!hasOlder || at >= (entries[0]?.at ?? 0));
    return isWithin && !entries.some((entry) => entry.id === id);
  }

  #merged({ entries = [], hasOlder, hasNewer }: FeedState, push: Push): Partial<FeedState> {
    const fresh = push.entries?.filter(({ scene }) => scene === this.#scene) ?? [];
    const latest = new Map([...fresh, ...(push.revised ?? [])].map((entry) => [entry.id, entry]));
    const held = new Set(entries.map(({ id }) => id));
    const added = hasNewer ? [] : fresh.filter(({ id }) => !held.has(id));
    const all = [...entries, ...added].map((entry) => revised(entry, latest));
    if (all.length <= MOST) return { entries: all };
    return this.following
      ? { entries: all.slice(-MOST), hasOlder: true }
      : { entries: all.slice(0, MOST), hasOlder, hasNewer: true };
  }

  /** Fetches the same stretch again, with whatever was edited, revealed or added meanwhile. */
  #again({ entries, hasOlder }: FeedState) {
    const first = entries?.[0];
    return first && !this.following ? this.#around(first.id, hasOlder ? 1 : PAGE, MOST) : this.#latest();
  }

  async #latest(): Promise<Partial<FeedState>> {
    const entries = await this.#page({}, PAGE);
    return { entries, hasOlder: entries.length === PAGE, hasNewer: false };
  }

  async #around(id: string, before: number, after: number): Promise<Partial<FeedState>> {
    try {
      const [earlier, entry, later] = await Promise.all([
        this.#page({ before: id }, before),
        this.#api.get<EntryView>(`/feed/${encodeURIComponent(id)}`),
        this.#page({ after: id }, after),
      ]);
      const entries = [...earlier, entry, ...later].filter(({ scene }) => scene === this.#scene);
      return { entries, hasOlder: earlier.length === before, hasNewer: later.length === after };
    } catch (error) {
      if (isUnanswered(problemOf(error))) throw error;
      // That entry is not this seat's to read.
      return this.#latest();
    }
  }

  async #page(from: Query, limit: number): Promise<EntryView[]> {
    const { entries } = await this.#api.get<{ entries: EntryView[] }>('/feed', { scene: this.#scene, limit, ...from });
    return entries.reverse();
  }

  /** Scrolling asks many times a second, and one page at a time is enough. */
  async #extend(change: Change): Promise<void> {
    if (this.#extending) return;
    this.#extending = true;
    await this.#step(change);
    this.#extending = false;
  }

  #step(change: Change): Promise<void> {
    return this.inTurn(async () => {
      try {
        this.set({ ...(await change(this.read())), problem: undefined });
      } catch (error) {
        this.set({ problem: problemOf(error) });
      }
    });
  }
}

/** A quote shows its entry as it is now, so it follows that entry's edits too. */
function revised(entry: EntryView, latest: ReadonlyMap<string, EntryView>): EntryView {
  const { post } = entry;
  const quote = post?.quote && latest.get(post.quote.id);
  return latest.get(entry.id) ?? (post && quote ? { ...entry, post: { ...post, quote } } : entry);
}
