import { lazy } from 'react';
import { Section } from '../../ui/index.ts';
import { NpcList } from '../npc-list.tsx';
import { useGame } from './campaign.ts';
import { Tracker } from './fight/tracker.tsx';

const GmButtons = lazy(() => import('./gm/gm-buttons.tsx'));

export default function TableSections() {
  const { view, gm, cast } = useGame();
  const fighting = new Set(view.fights.flatMap(({ order }) => order));
  const npcs = cast.filter(({ id, npc }) => npc && !fighting.has(id));
  return (
    <>
      {view.fights.map((fight) => (
        <Tracker key={fight.scene} fight={fight} />
      ))}
      {gm && <GmButtons />}
      {npcs.length > 0 && (
        <Section title="NPCs">
          <NpcList npcs={npcs} down="out" />
        </Section>
      )}
    </>
  );
}
