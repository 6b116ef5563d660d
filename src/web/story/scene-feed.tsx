import { useEffect, useState, useSyncExternalStore } from 'react';
import { useHistoryState } from 'wouter/use-browser-location';
import { TABLE_TALK } from '../../table/scenes/scene.ts';
import { useCampaign } from '../campaign/context.ts';
import { usePlace } from '../campaign/place.ts';
import { Feed } from '../live/feed.ts';
import { useLive } from '../live/live-campaign.ts';
import { Button, classes, Empty, Loading, RefusalText } from '../ui/index.ts';
import { useTabVisible } from '../ui/use-media.ts';
import { Entry } from './entry.tsx';
import { END, useScrollKeeper } from './use-scroll-keeper.ts';

/** Where the reader was taken: to a linked entry, to the first unread one or to the end. */
type Landing = { readonly linked?: string; readonly firstUnread?: string };

/** One scene's entries. `shown` is false while another pane covers it, when nothing counts as read. */
export function SceneFeed({ shown }: { shown: boolean }) {
  const { view, scene, go } = useCampaign();
  const { entry: linked } = usePlace();
  const visit = useHistoryState();
  const live = useLive();
  const [feed] = useState(() => new Feed(live.api, scene));
  const { entries, hasOlder, hasNewer, problem } = useSyncExternalStore(feed.subscribe, feed.read);
  const unread = useSyncExternalStore(live.subscribe, () => live.unreadIn(scene).count);
  const [landing, setLanding] = useState<Landing>();
  const { scroller, list, atEnd, onScroll, holdAt } = useScrollKeeper({
    hasNewer,
    onNearTop: () => feed.older(),
    onNearBottom: () => feed.newer(),
  });

  async function land(where: Landing) {
    const around = where.linked ?? where.firstUnread;
    if (around || feed.read().hasNewer || !feed.read().entries) await feed.open(around);
    holdAt(around ?? END);
    setLanding(where);
  }
  const toLatest = () => land({});

  // biome-ignore lint/correctness/useExhaustiveDependencies: it lands on opening and on a new link, not on every change.
  useEffect(() => {
    if (linked) land({ linked });
    else if (!landing) land({ firstUnread: live.unreadIn(scene).firstUnread ?? undefined });
  }, [linked, visit]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: `toLatest` uses nothing that changes.
  useEffect(
    () =>
      live.follow(async (push) => {
        await feed.receive(push);
        const isOwn = push.entries?.some((entry) => entry.scene === scene && entry.author?.seat === view.me.id);
        // A roll from the sheet must not carry the reader past what they have yet to read.
        if (isOwn && (shown || live.unreadIn(scene).count === 0)) toLatest();
      }),
    [live, feed, shown],
  );

  useEffect(() => {
    feed.following = atEnd;
  }, [feed, atEnd]);

  const latest = entries?.at(-1);
  const reading = useTabVisible() && shown && atEnd && landing !== undefined;
  useEffect(() => {
    if (reading && latest && unread > 0) live.markRead(latest);
  }, [live, reading, latest, unread]);

  return (
    <div className="feed-frame">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
      <section ref={scroller} className="feed" aria-label="Entries" tabIndex={0} onScroll={onScroll}>
        {hasOlder && (
          <Button kind="quiet" small icon="up" onClick={() => feed.older()}>
            Earlier entries
          </Button>
        )}
        {!entries && !problem && <Loading />}
        {entries?.length === 0 && <Empty>{invitation(scene, view.me.gm)}</Empty>}
        <div ref={list} className="entries">
          {entries?.map((entry, index) => (
            <article key={entry.id} data-entry={entry.id} className={classes(entry.id === landing?.linked && 'linked')}>
              {entry.id === landing?.firstUnread && index > 0 && (
                <p className="unread-line rubric">New since your last visit</p>
              )}
              <Entry entry={entry} live />
            </article>
          ))}
        </div>
        <RefusalText>{entries ? undefined : problem?.detail}</RefusalText>
      </section>
      {!atEnd && (
        <Button
          className="to-latest"
          small
          icon="down"
          onClick={() => {
            toLatest();
            if (linked) go({});
          }}
        >
          {unread > 0 ? `${unread} unread` : 'Latest'}
        </Button>
      )}
    </div>
  );
}

function invitation(scene: string, gm: boolean): string {
  if (scene === TABLE_TALK)
    return 'This thread is for everything outside the story: plans, questions, jokes. Say hello.';
  return gm
    ? 'The page is blank. Set the scene below, and invite your players from the Table.'
    : 'The page is blank. Write the first line below, or roll from your sheet.';
}
