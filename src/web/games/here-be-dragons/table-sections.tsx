import { lazy } from 'react';
import { useGame } from './campaign.ts';
import { Tracker } from './fight/tracker.tsx';
import { Npcs } from './npcs.tsx';

const GmButtons = lazy(() => import('./gm/gm-buttons.tsx'));

export default function TableSections() {
  const { view, gm } = useGame();
  return (
    <>
      {view.fights.map((fight) => (
        <Tracker key={fight.scene} fight={fight} />
      ))}
      {gm && <GmButtons />}
      <Npcs />
    </>
  );
}
