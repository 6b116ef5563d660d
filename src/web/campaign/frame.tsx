import { lazy, type ReactNode, Suspense, useState, useSyncExternalStore } from 'react';
import { useLive } from '../live/live-campaign.ts';
import { SheetPane } from '../sheet/sheet-pane.tsx';
import { Awaited } from '../story/awaited.tsx';
import { Announcer, LatestRoll, useFollowOwnRolls } from '../story/news.tsx';
import { Badge } from '../story/scene-bar.tsx';
import { StoryPane } from '../story/story-pane.tsx';
import { Fallible } from '../ui/fallible.tsx';
import { Button, classes, Icon, Loading } from '../ui/index.ts';
import { Toaster } from '../ui/toast.tsx';
import { useMedia } from '../ui/use-media.ts';
import { useTitle, withNews } from '../ui/use-title.ts';
import { type Pane, useCampaign } from './context.ts';
import { usePlace } from './place.ts';
import { TopBar } from './top-bar.tsx';
import './frame.css';

const TablePane = lazy(() => import('../table/table-pane.tsx'));

const PANES = {
  story: { label: 'Story', icon: 'book' },
  sheet: { label: 'Sheet', icon: 'person' },
  table: { label: 'Table', icon: 'compass' },
} as const;

/** The panes in sight: one on a phone, the Story and one other on a tablet, all three on a wide screen. */
function usePanesShown(): readonly Pane[] {
  const { pane } = usePlace();
  const [fitsTwo, fitsThree] = [useMedia('(min-width: 46rem)'), useMedia('(min-width: 70rem)')];
  const side = pane === 'table' ? 'table' : 'sheet';
  if (fitsThree) return ['story', 'sheet', 'table'];
  if (fitsTwo) return ['story', side];
  return [pane === side ? side : 'story'];
}

export function Frame() {
  const { view, go } = useCampaign();
  const live = useLive();
  const shown = usePanesShown();
  const unread = useSyncExternalStore(live.subscribe, () =>
    live.read().unread.reduce((sum, { count }) => sum + count, 0),
  );
  const awaited = view.waitingOn.includes(view.me.id);
  const storyShown = shown.includes('story');
  const tabs: readonly Pane[] = shown.length === 1 ? ['story', 'sheet', 'table'] : ['sheet', 'table'];
  useFollowOwnRolls();
  useTitle(withNews(view.name, { awaited, unread }));

  return (
    <div className={classes('frame', `panes-${shown.length}`)}>
      <nav className="skips" aria-label="Skip to">
        {storyShown && <Skip to=".composer textarea">writing</Skip>}
        {shown.map(
          (pane) =>
            pane !== 'story' && (
              <Skip key={pane} to={`#pane-${pane}`}>
                the {PANES[pane].label}
              </Skip>
            ),
        )}
        {shown.length < 3 && <Skip to=".pane-bar button">the panes</Skip>}
      </nav>
      <TopBar />
      <main className="panes">
        <PaneBox pane="story" shown={storyShown}>
          <StoryPane shown={storyShown} />
        </PaneBox>
        <PaneBox pane="sheet" shown={shown.includes('sheet')}>
          <SheetPane />
        </PaneBox>
        <PaneBox pane="table" shown={shown.includes('table')}>
          <div className="pane-body">
            <TablePane />
          </div>
        </PaneBox>
        {!storyShown && (
          <div className="dock">
            <LatestRoll />
            <Awaited promptsOnly />
          </div>
        )}
        {shown.length < 3 && (
          <nav className="pane-bar" aria-label="Panes">
            {tabs.map((pane) => (
              <button
                key={pane}
                type="button"
                className="tab"
                aria-current={shown.includes(pane) || undefined}
                onClick={() => go({ pane })}
              >
                <Icon name={PANES[pane].icon} />
                {PANES[pane].label}
                {pane === 'story' && !storyShown && <Badge count={unread} />}
              </button>
            ))}
          </nav>
        )}
        <Announcer />
        <Toaster />
      </main>
    </div>
  );
}

/** Takes a keyboard past the Story, whose every entry is a stop on the way. */
function Skip({ to, children }: { to: string; children: ReactNode }) {
  return <Button onClick={() => document.querySelector<HTMLElement>(to)?.focus()}>Skip to {children}</Button>;
}

/** A pane stays mounted once it has been shown, so that it keeps its place. The Table is not fetched until then. */
function PaneBox({ pane, shown, children }: { pane: Pane; shown: boolean; children: ReactNode }) {
  const [wanted, setWanted] = useState(pane !== 'table');
  if (shown && !wanted) setWanted(true);
  return (
    <section className={classes('pane', `pane-${pane}`, !shown && 'covered')} aria-labelledby={`pane-${pane}`}>
      <h2 id={`pane-${pane}`} className="visually-hidden" tabIndex={-1}>
        {PANES[pane].label}
      </h2>
      <Fallible>
        <Suspense fallback={<Loading />}>{wanted && children}</Suspense>
      </Fallible>
    </section>
  );
}
