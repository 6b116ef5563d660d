import { createContext, use } from 'react';
import type { EntryView } from '../../table/feed/entry-view.ts';
import { type Push, patchView } from '../../table/view/push.ts';
import type { View } from '../../table/view/view.ts';
import { type CampaignApi, campaignApi } from '../api/campaign-api.ts';
import { isUnanswered, type Problem, problemOf } from '../api/request.ts';
import { keepConnected } from './socket.ts';
import { Store } from './store.ts';

const RETRY_MS = 5000;
const REPORT_EVERY_MS = 1000;

export interface Unread {
  readonly scene: string;
  readonly count: number;
  readonly lastRead: string | null;
  readonly firstUnread: string | null;
}

interface LiveState {
  readonly view?: View;
  readonly content?: object;
  readonly unread: readonly Unread[];
  readonly connected: boolean;
  /** Why the last fetch failed. */
  readonly problem?: Problem;
}

/** The seat is gone, or never was this browser's. */
export const isShutOut = (problem: Problem | undefined) => [401, 403, 404].includes(problem?.status ?? 0);

/** One seat's view of a campaign, kept current. Pushes cover what changes while connected, and a fetch covers each gap. */
export class LiveCampaign extends Store<LiveState> {
  readonly api: CampaignApi;
  readonly #ownApi: CampaignApi;
  readonly #viewingAs: boolean;
  readonly #followers = new Set<(push: Push) => void>();
  #reporting = Promise.resolve();
  #refreshWaiting = false;
  #retry: number | undefined;
  #hangUp: (() => void) | undefined;

  constructor(campaign: string, seat: string | undefined, as: string | undefined) {
    super({ unread: [], connected: true });
    this.api = campaignApi(campaign, { seat, as });
    this.#ownApi = campaignApi(campaign, { seat });
    this.#viewingAs = as !== undefined;
  }

  connect(): () => void {
    const changed = (connected: boolean) => () => {
      this.set({ connected });
      // Fetching after a failed attempt too keeps a table playable behind a proxy that lets no WebSocket through.
      this.refresh();
    };
    this.#hangUp = keepConnected(this.#ownApi.url('/live'), {
      onOpen: changed(true),
      onDrop: changed(false),
      // The pushes are the GM's own, so they only say when the other seat's view may have changed.
      onPush: (push) => (this.#viewingAs ? this.refresh() : this.#receive(push)),
    });
    return () => this.#disconnect();
  }

  /** Tells `follower` of every push, and of every gap as a stale feed. */
  follow(follower: (push: Push) => void): () => void {
    this.#followers.add(follower);
    return () => void this.#followers.delete(follower);
  }

  refresh(): void {
    if (this.#refreshWaiting) return;
    this.#refreshWaiting = true;
    this.#fetch(async () => {
      this.#refreshWaiting = false;
      const [view, content, unread] = await Promise.all([
        this.api.get<View>(''),
        this.api.get<object>('/content'),
        this.#viewingAs ? { scenes: [] } : this.api.get<{ scenes: Unread[] }>('/unread'),
      ]);
      this.set({ view, content, unread: unread.scenes, problem: undefined });
      this.#tell({ stale: ['feed'] });
    });
  }

  unreadIn(scene: string): Unread {
    return (
      this.read().unread.find((one) => one.scene === scene) ?? { scene, count: 0, lastRead: null, firstUnread: null }
    );
  }

  markRead({ scene, id }: EntryView): void {
    if (this.#viewingAs || this.unreadIn(scene).lastRead === id) return;
    this.#setUnread({ scene, count: 0, lastRead: id, firstUnread: null });
    // Reports go one at a time, and only the latest of a burst. If one is lost, its entries are merely unread again.
    this.#reporting = this.#reporting.then(async () => {
      if (this.unreadIn(scene).lastRead !== id) return;
      await this.api.send('/read', { body: { scene, entry: id } }).catch(problemOf);
      await new Promise((resolve) => setTimeout(resolve, REPORT_EVERY_MS));
    });
  }

  #disconnect() {
    clearTimeout(this.#retry);
    this.#hangUp?.();
  }

  #setUnread(unread: Unread) {
    this.set({ unread: [...this.read().unread.filter(({ scene }) => scene !== unread.scene), unread] });
  }

  #tell(push: Push) {
    for (const follower of this.#followers) follower(push);
  }

  #receive(push: Push) {
    this.inTurn(() => {
      const { view } = this.read();
      if (view && push.view) this.set({ view: patchView(view, push.view) });
      for (const { id, scene, author } of push.entries ?? []) {
        if (author?.seat === view?.me.id) continue;
        const unread = this.unreadIn(scene);
        this.#setUnread({ ...unread, count: unread.count + 1, firstUnread: unread.firstUnread ?? id });
      }
      this.#tell({ ...push, stale: undefined });
    });
    if (push.stale) this.refresh();
  }

  #fetch(step: () => Promise<void>) {
    this.inTurn(() =>
      step().catch((error) => {
        const problem = problemOf(error);
        this.set({ problem });
        if (isShutOut(problem)) return this.#disconnect();
        // While disconnected, each attempt to connect brings a fetch of its own.
        clearTimeout(this.#retry);
        if (this.read().connected || !isUnanswered(problem)) this.#retry = setTimeout(() => this.refresh(), RETRY_MS);
      }),
    );
  }
}

export const LiveContext = createContext<LiveCampaign | undefined>(undefined);

export function useLive(): LiveCampaign {
  const live = use(LiveContext);
  if (!live) throw new Error('No campaign is open');
  return live;
}
