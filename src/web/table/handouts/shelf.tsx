import { lazy, Suspense, useState } from 'react';
import type { HandoutView } from '../../../table/view/view.ts';
import { useCampaign } from '../../campaign/context.ts';
import { Passages } from '../../story/passages.tsx';
import { Button, Dialog, DialogButton, Empty, Icon, Section } from '../../ui/index.ts';
import { ShownToTag } from '../shown-to.tsx';

const HandoutEditor = lazy(() => import('./handout-editor.tsx'));
const HandoutControls = lazy(() => import('./handout-controls.tsx'));

export function Shelf() {
  const { handouts, me } = useCampaign().view;
  const [openId, setOpenId] = useState<string>();
  const open = handouts.find(({ id }) => id === openId);
  const adding = (
    <DialogButton small icon="plus" label="New handout">
      {(close) => <HandoutEditor onClose={close} />}
    </DialogButton>
  );
  return (
    <Section title="Handouts" actions={me.gm && adding}>
      {handouts.length === 0 ? (
        <Empty>
          {me.gm
            ? 'Write a letter or add a map, and show it when the moment comes.'
            : 'Letters, maps and inscriptions that the GM gives you are kept here.'}
        </Empty>
      ) : (
        <ul className="ledger">
          {handouts.toReversed().map(({ id, title, shownTo }) => (
            <li key={id}>
              <Button kind="line" aria-haspopup="dialog" onClick={() => setOpenId(id)}>
                <Icon name="book" /> <span className="grow">{title}</span> <ShownToTag shownTo={shownTo} />
              </Button>
            </li>
          ))}
        </ul>
      )}
      {open && <HandoutDialog handout={open} onClose={() => setOpenId(undefined)} />}
    </Section>
  );
}

function HandoutDialog({ handout, onClose }: { handout: HandoutView; onClose(): void }) {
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
