import { useEffect, useRef, useState } from 'react';
import type { CardView, EntryView } from '../../table/feed/entry-view.ts';
import { useCampaign } from '../campaign/context.ts';
import { useLive } from '../live/live-campaign.ts';
import { Button } from '../ui/index.ts';
import { Card, isAside } from './card.tsx';
import { gistOf } from './gist.ts';

/** How long one's own roll is safe from being replaced by someone else's. */
const OWN_ROLL_MS = 6000;

const isRoll = ({ facts }: CardView) => facts.some(({ total }) => total !== undefined);

/** Reads each new entry out to a screen reader, in one sentence. */
export function Announcer() {
  const live = useLive();
  const [latest, setLatest] = useState<readonly EntryView[]>([]);
  useEffect(() => live.follow(({ entries }) => entries && setLatest(entries)), [live]);
  return (
    <div className="visually-hidden" role="log" aria-label="Latest entry">
      {latest.map((entry) => (
        <p key={entry.id}>{gistOf(entry)}</p>
      ))}
    </div>
  );
}

/** An attack lands in its fight's scene, whichever was open. This takes whoever made it there, to see it. */
export function useFollowOwnRolls() {
  const { view, scene, go } = useCampaign();
  const live = useLive();
  const me = view.me.id;
  useEffect(
    () =>
      live.follow(({ entries }) => {
        const own = entries?.findLast(({ author, card }) => author?.seat === me && card && isRoll(card));
        if (own && own.scene !== scene && document.hasFocus()) go({ scene: own.scene });
      }),
    [live, me, scene, go],
  );
}

/** The latest roll, for a phone whose Story is out of sight: whoever rolls from the sheet sees the result there. */
export function LatestRoll() {
  const { view } = useCampaign();
  const live = useLive();
  const [entry, setEntry] = useState<EntryView>();
  const safeUntil = useRef(0);
  const me = view.me.id;

  useEffect(
    () =>
      live.follow(({ entries = [], revised = [] }) => {
        setEntry((shown) => revised.find(({ id }) => id === shown?.id) ?? shown);
        for (const fresh of entries.filter(({ card }) => card && !isAside(card))) {
          const isOwn = fresh.author?.seat === me;

          if (isOwn) safeUntil.current = Date.now() + OWN_ROLL_MS;
          if (isOwn || (fresh.card && isRoll(fresh.card) && Date.now() > safeUntil.current)) setEntry(fresh);
        }
      }),
    [live, me],
  );

  return entry?.card ? (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
    <section key={entry.id} className="latest-roll" aria-label="Latest roll" tabIndex={0}>
      <Card
        card={entry.card}
        sent="Kept in the Story"
        menu={<Button kind="quiet" small icon="close" aria-label="Put it away" onClick={() => setEntry(undefined)} />}
      />
    </section>
  ) : null;
}
