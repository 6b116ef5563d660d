import { lazy, useState } from 'react';
import { useCampaign } from '../../campaign/context.ts';
import { Button, DialogButton, Empty, Icon, Section } from '../../ui/index.ts';
import { ShownToTag } from '../shown-to.tsx';
import HandoutDialog from './handout-dialog.tsx';

const HandoutEditor = lazy(() => import('./handout-editor.tsx'));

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
