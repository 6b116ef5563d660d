import { listed } from '../../common/words.ts';
import { ActionButton } from '../actions/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { Composer } from '../composer/composer.tsx';
import { SheetChanges } from '../sheet/sheet-changes.tsx';
import { Icon } from '../ui/index.ts';
import { Awaited } from './awaited.tsx';
import { SampleHint } from './sample-hint.tsx';
import { SceneBar } from './scene-bar.tsx';
import { SceneFeed } from './scene-feed.tsx';
import './story.css';

export function StoryPane({ shown }: { shown: boolean }) {
  const { view, scene, readOnly } = useCampaign();
  const { seats = 'all', closed = false } = view.scenes.find(({ id }) => id === scene) ?? {};
  const inside = view.seats.filter(({ id }) => seats !== 'all' && seats.includes(id)).map(({ name }) => name);
  return (
    <>
      <SceneBar />
      {seats !== 'all' && (
        <p className="scene-note">
          <Icon name="lock" /> Only for {listed([...inside, 'the GM'])}
        </p>
      )}
      <SampleHint />
      {view.me.away && (
        <div className="notice spread small">
          <p>You are marked away: your turns pass.</p>
          <ActionButton small action="seat.update" input={{ away: false }}>
            I am back
          </ActionButton>
        </div>
      )}
      <SheetChanges />
      <SceneFeed key={scene} shown={shown} />
      <Awaited />
      {closed && <p className="scene-note">This scene is closed. The GM can open it again from the Table.</p>}
      {!closed && !readOnly && <Composer key={`composer:${scene}`} />}
    </>
  );
}
