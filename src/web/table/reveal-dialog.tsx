import { useState } from 'react';
import type { ShownTo } from '../../table/view/view.ts';
import { ActionDialog } from '../actions/index.ts';
import { ShownToField } from './shown-to.tsx';
import type { Closable } from './tool.tsx';

interface RevealDialogProps extends Closable {
  /** Of the NPC or handout. */
  name: string;
  /** An action that takes `seats`. */
  action: string;
  input: object;
  shownTo: ShownTo;
}

export function RevealDialog({ name, input, shownTo, ...dialog }: RevealDialogProps) {
  const [seats, setSeats] = useState(shownTo);
  const submit = seats.length === 0 ? 'Hide' : 'Show';
  return (
    <ActionDialog {...dialog} title={name} input={{ ...input, seats }} submit={submit}>
      <ShownToField label="Who sees it" value={seats} onChange={setSeats} />
    </ActionDialog>
  );
}
