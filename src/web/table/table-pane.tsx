import { lazy, Suspense } from 'react';
import { useCampaign } from '../campaign/context.ts';
import { Loading } from '../ui/index.ts';
import { AtHand } from './at-hand.tsx';
import { Shelf } from './handouts/shelf.tsx';
import { Party } from './party.tsx';
import './table.css';

const GmTop = lazy(async () => ({ default: (await import('./gm-parts.tsx')).GmTop }));
const GmTools = lazy(async () => ({ default: (await import('./gm-parts.tsx')).GmTools }));

/** What a scene needs comes first; all the rest is one tap away. */
export default function TablePane() {
  const { view, game } = useCampaign();
  return (
    <div className="stack loose">
      <Suspense fallback={<Loading />}>
        {view.me.gm && <GmTop />}
        <game.TableSections />
        <Party />
        <Shelf />
        {view.me.gm && <GmTools />}
        <AtHand />
      </Suspense>
    </div>
  );
}
