import { lazy } from 'react';
import { useCampaign } from '../campaign/context.ts';
import { DialogButton } from '../ui/index.ts';

const HandoutDialog = lazy(() => import('../table/handouts/handout-dialog.tsx'));

/** Opens the handout that a card announces, for as long as it is on this seat's shelf. */
export function HandoutButton({ id }: { id: string }) {
  const handout = useCampaign().view.handouts.find((one) => one.id === id);
  if (!handout) return null;
  return (
    <DialogButton small icon="book" label="Read it" aria-label={`Read it: ${handout.title}`}>
      {(close) => <HandoutDialog handout={handout} onClose={close} />}
    </DialogButton>
  );
}
