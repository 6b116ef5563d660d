import { lazy, useEffect, useRef, useSyncExternalStore } from 'react';
import type { SceneView } from '../../table/view/view.ts';
import { useCampaign } from '../campaign/context.ts';
import { useLive } from '../live/live-campaign.ts';
import { DialogButton, Icon, Menu } from '../ui/index.ts';

const SearchDialog = lazy(() => import('./search-dialog.tsx'));
const SceneDialog = lazy(() => import('../table/scenes/scene-dialog.tsx'));

export function SceneBar() {
  const { view, scene, go } = useCampaign();
  const isTab = ({ id, closed }: SceneView) => !closed || id === scene;
  return (
    <div className="scene-bar">
      <nav aria-label="Scenes">
        {view.scenes.filter(isTab).map((one) => (
          <SceneTab key={one.id} scene={one} />
        ))}
      </nav>
      <Menu
        label="Closed scenes"
        icon="book"
        items={view.scenes.map((one) => !isTab(one) && { label: one.title, onSelect: () => go({ scene: one.id }) })}
      />
      {view.me.gm && (
        <DialogButton kind="quiet" small icon="plus" aria-label="Start a scene">
          {(close) => <SceneDialog onClose={close} />}
        </DialogButton>
      )}
      <DialogButton kind="quiet" small icon="search" aria-label="Search the story">
        {(close) => <SearchDialog onClose={close} />}
      </DialogButton>
    </div>
  );
}

function SceneTab({ scene: { id, title, seats } }: { scene: SceneView }) {
  const { scene, go } = useCampaign();
  const live = useLive();
  const unread = useSyncExternalStore(live.subscribe, () => live.unreadIn(id).count);
  const tab = useRef<HTMLButtonElement>(null);
  const isOpen = id === scene;
  useEffect(() => {
    if (isOpen) tab.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isOpen]);
  return (
    <button
      ref={tab}
      type="button"
      className="tab"
      aria-current={isOpen || undefined}
      onClick={() => go({ scene: id })}
    >
      {seats !== 'all' && <Icon name="lock" />}
      {title}
      {seats !== 'all' && <span className="visually-hidden">, private</span>}
      {!isOpen && <Badge count={unread} />}
    </button>
  );
}

export function Badge({ count }: { count: number }) {
  return count > 0 ? (
    <span className="badge">
      {count > 99 ? '99+' : count}
      <span className="visually-hidden"> unread</span>
    </span>
  ) : null;
}
