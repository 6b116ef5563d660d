import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { Redirect } from 'wouter';
import { MAIN_SCENE } from '../../table/scenes/scene.ts';
import { ActionSender } from '../actions/sender.tsx';
import { withQuery } from '../api/campaign-api.ts';

import { gameNamed } from '../games/index.ts';
import { DeadEnd } from '../home/page.tsx';
import { isShutOut, LiveCampaign, LiveContext, useLive } from '../live/live-campaign.ts';
import { Loading, useDraft } from '../ui/index.ts';
import { type Campaign, CampaignContext } from './context.ts';
import { seatKey } from './drafts.ts';
import { Frame } from './frame.tsx';
import { go, usePlace } from './place.ts';

export function CampaignPage({ id }: { id: string }) {
  const { seat, as, ...place } = usePlace();
  const live = useMemo(() => new LiveCampaign(id, seat, as), [id, seat, as]);
  const { view, content, problem } = useSyncExternalStore(live.subscribe, live.read);
  useEffect(() => live.connect(), [live]);
  const listed = gameNamed(view?.game);
  const { data: game } = useQuery({
    queryKey: ['game', listed?.id],
    queryFn: () => listed?.load(),
    enabled: !!listed,
    staleTime: Number.POSITIVE_INFINITY,
    throwOnError: true,
  });

  if (isShutOut(problem)) {
    // An address copied from someone else's bar names their seat, and this browser may hold one of its own.
    if (seat || as) return <Redirect href={withQuery(location.pathname, place)} replace />;
    return (
      <DeadEnd title="You have no seat here">
        This browser holds no seat at that table, or no longer does. Ask your GM for the invite or for a new link to
        your seat.
      </DeadEnd>
    );
  }
  if (!view || !content || !game)
    return problem ? <DeadEnd title="Still trying…">{problem.detail}</DeadEnd> : <Loading />;
  return (
    <LiveContext key={view.me.id} value={live}>
      <OpenCampaign id={id} view={view} content={content} game={game} />
    </LiveContext>
  );
}

function OpenCampaign({ id, view, content, game }: Pick<Campaign, 'id' | 'view' | 'content' | 'game'>) {
  const { api } = useLive();
  const place = usePlace();
  const readOnly = place.as !== undefined;
  const [remembered, rememberScene] = useDraft(seatKey({ id, view }, 'scene'), MAIN_SCENE);
  const [lastScene] = useState(remembered);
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
