import { setImmediate as breathe } from 'node:timers/promises';
import type { PageQuery } from '../store/entries.ts';
import type { Store } from '../store/index.ts';
import { notYours } from '../table/actions/table.ts';
import { admits } from '../table/audience.ts';
import type { Entry } from '../table/feed/entry.ts';
import { type EntryView, seeEntry } from '../table/feed/entry-view.ts';
import { matches, searchTerms } from '../table/feed/search.ts';
import type { Onlooker } from '../table/posts/passage-view.ts';
import type { Records } from '../table/records/records.ts';
import { SCENE } from '../table/scenes/scene.ts';
import { StoredArchive } from './archive.ts';

export interface FeedQuery {
  readonly scene?: string;
  /** An entry's id. */
  readonly before?: string;
  /** An entry's id. The page is then the oldest of what follows it. */
  readonly after?: string;
  readonly search?: string;
  readonly limit: number;
}

export interface Unread {
  readonly scene: string;
  /** It stops at `MOST_UNREAD`. */
  readonly count: number;
  readonly lastRead: string | null;
  readonly firstUnread: string | null;
}

const MOST_UNREAD = 99;
/** Small, since every row may be a post of the greatest length. */
const BATCH = 50;

/** A campaign's feed as one seat reads it. */
export class Feed {
  readonly #store: Store;
  readonly #campaign: string;
  readonly #seat: string;
  readonly #reader: Onlooker;
  readonly #scenes: readonly string[];
  readonly #seesEveryScene: boolean;

  constructor(store: Store, campaign: string, records: Records, seat: string, reader: Onlooker) {
    this.#store = store;
    this.#campaign = campaign;
    this.#seat = seat;
    this.#reader = reader;
    this.#scenes = records.list(SCENE).flatMap(({ id, audience }) => (admits(audience, reader) ? id : []));
    this.#seesEveryScene = this.#scenes.length === records.list(SCENE).length;
  }

  /** Newest first. */
  async page({ scene, before, after, search = '', limit }: FeedQuery): Promise<EntryView[]> {
    const terms = searchTerms(search);
    const query = {
      scenes: this.#scenesFor(scene),
      before: before === undefined ? undefined : (await this.#find(before)).seq,
      after: after === undefined ? undefined : (await this.#find(after)).seq,
      containing: terms,
    };
    const page: EntryView[] = [];
    for await (const view of this.#walk(query, limit)) {
      if (matches(view, terms) && page.push(view) === limit) break;
    }
    return after === undefined ? page : page.reverse();
  }

  async entry(id: string): Promise<EntryView> {
    return (await this.#find(id)).view;
  }

  /** All of a scene, oldest first. */
  whole(scene: string): AsyncIterable<EntryView> {
    return this.#walk({ scenes: this.#scenesFor(scene), after: -1 }, BATCH);
  }

  async unread(): Promise<Unread[]> {
    const marks = await this.#store.marks.of(this.#campaign, this.#seat);
    const unread: Unread[] = [];
    for (const scene of this.#scenes) {
      const mark = marks.get(scene) ?? -1;
      const ids: string[] = [];
      for await (const { id, author } of this.#walk({ scenes: [scene], after: mark }, MOST_UNREAD)) {
        if (author?.seat !== this.#seat && ids.push(id) === MOST_UNREAD) break;
      }
      const [last] = await this.#store.entries.page({
        campaign: this.#campaign,
        scenes: [scene],
        before: mark + 1,
        limit: 1,
      });
      const lastRead = last && seeEntry(last.data as Entry, this.#reader) ? last.id : null;
      unread.push({ scene, count: ids.length, lastRead, firstUnread: ids[0] ?? null });
    }
    return unread;
  }

  /** Marks an entry's scene as read up to it. */
  async markRead(entry: string): Promise<void> {
    const { seq, view } = await this.#find(entry);
    await this.#store.marks.raise(this.#campaign, this.#seat, view.scene, seq);
  }

  #scenesFor(scene: string | undefined): readonly string[] | undefined {
    if (scene === undefined) return this.#seesEveryScene ? undefined : this.#scenes;
    return this.#scenes.includes(scene) ? [scene] : notYours();
  }

  async #find(id: string): Promise<{ seq: number; view: EntryView }> {
    const archive = new StoredArchive(this.#store, this.#campaign);
    const [found] = await archive.withQuotes(await archive.entries([id]));
    const view = found && seeEntry(found.entry, this.#reader, found.quoted);
    return view ? { seq: archive.stored(id).seq, view } : notYours();
  }

  /** Fetches rows until the caller has enough, since any number of them may be somebody else's secret. */
  async *#walk(query: Omit<PageQuery, 'campaign' | 'limit'>, firstBatch: number): AsyncGenerator<EntryView> {
    const bound = query.after === undefined ? 'before' : 'after';
    for (let next = { ...query, campaign: this.#campaign, limit: Math.min(firstBatch, BATCH) }; ; await breathe()) {
      const rows = await this.#store.entries.page(next);
      const archive = new StoredArchive(this.#store, this.#campaign);
      for (const { entry, quoted } of await archive.withQuotes(rows.map(({ data }) => data as Entry))) {
        const view = seeEntry(entry, this.#reader, quoted);
        if (view) yield view;
      }
      if (rows.length < next.limit) return;
      next = { ...next, [bound]: rows.at(-1)?.seq, limit: BATCH };
    }
  }
}
