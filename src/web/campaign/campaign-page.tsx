import { use, useEffect, useMemo, useSyncExternalStore } from 'react';
import { MAIN_SCENE } from '../../table/scenes/scene.ts';
import type { View } from '../../table/view/view.ts';
import { ActionSender } from '../actions/sender.tsx';
import type { GamePage } from '../games/game-page.ts';
import { gameNamed } from '../games/index.ts';
import { DeadEnd } from '../home/page.tsx';
import { isShutOut, LiveCampaign, LiveContext, useLive } from '../live/live-campaign.ts';
import { Loading, useDraft } from '../ui/index.ts';
import { CampaignContext } from './context.ts';
import { seatKey } from './drafts.ts';
import { Frame } from './frame.tsx';
import { go, usePlace } from './place.ts';

const loadedGames = new Map<string, Promise<{ page: GamePage }>>();

/** `use` needs the same promise at every render. */
function loadGame(id: string) {
  const loading = loadedGames.get(id) ?? gameNamed(id)?.load() ?? Promise.reject(new Error(`No game ${id}`));
  loadedGames.set(id, loading);
  return loading;
}

export function CampaignPage({ id }: { id: string }) {
  const { seat, as } = usePlace();
  const live = useMemo(() => new LiveCampaign(id, seat, as), [id, seat, as]);
  const { view, content, problem } = useSyncExternalStore(live.subscribe, live.read);
  useEffect(() => live.connect(), [live]);

  if (isShutOut(problem)) {
    return (
      <DeadEnd title="You have no seat here">
        This browser holds no seat at that table, or no longer does. Ask your GM for the invite or for a new link to
        your seat.
      </DeadEnd>
    );
  }
  if (!view || !content) return problem ? <DeadEnd title="Still trying…">{problem.detail}</DeadEnd> : <Loading />;
  return (
    <LiveContext value={live}>
      <OpenCampaign id={id} view={view} content={content} />
    </LiveContext>
  );
}

function OpenCampaign({ id, view, content }: { id: string; view: View; content: object }) {
  const { page: game } = use(loadGame(view.game));
  const { api } = useLive();
  const place = usePlace();
  const readOnly = place.as !== undefined;
  const [lastScene, rememberScene] = useDraft(seatKey({ id, view }, 'scene'), MAIN_SCENE);
  const scene = view.scenes.find((one) => one.id === (place.scene ?? lastScene))?.id ?? MAIN_SCENE;
  useEffect(() => rememberScene(scene), [rememberScene, scene]);

  const campaign = useMemo(
    () => ({ id, view, content, game, api, scene, readOnly, go }),
    [id, view, content, game, api, scene, readOnly],
  );
  return (
    <CampaignContext value={campaign}>
      <ActionSender>
        <Frame />
      </ActionSender>
    </CampaignContext>
  );
}
