import { lazy, Suspense } from 'react';
import type { HandoutView } from '../../../table/view/view.ts';
import { useCampaign } from '../../campaign/context.ts';
import { Passages } from '../../story/passages.tsx';
import { Dialog } from '../../ui/index.ts';

const HandoutControls = lazy(() => import('./handout-controls.tsx'));

export default function HandoutDialog({ handout, onClose }: { handout: HandoutView; onClose(): void }) {
  const { view, api } = useCampaign();
  const picture = handout.picture && api.url(`/pictures/${handout.picture}`);
  return (
    <Dialog title={handout.title} wide onClose={onClose}>
      <Suspense>{view.me.gm && <HandoutControls handout={handout} />}</Suspense>
      {picture && (
        <a href={picture} target="_blank" rel="noopener" title="Open at full size">
          <img className="handout-picture" src={picture} alt={handout.title} />
        </a>
      )}
      <Passages passages={handout.passages} of={{ handout: handout.id }} />
    </Dialog>
  );
}
