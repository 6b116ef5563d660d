import { useState } from 'react';
import { ActionDialog } from '../../actions/index.ts';
import { useCampaign } from '../../campaign/context.ts';
import { Button } from '../../ui/index.ts';
import { defaultsOf, ShapeFields, type Values } from './shape-fields.tsx';
import { useContent } from './use-content.ts';

export function NumbersDialog({ onClose }: { onClose(): void }) {
  const { view } = useCampaign();
  const shape = useContent().numbers;
  const [numbers, setNumbers] = useState<Values>({ ...view.numbers });
  return (
    <ActionDialog
      title="Starting numbers"
      action="settings.change"
      input={{ numbers }}
      submit="Use these"
      aside={<Button onClick={() => setNumbers(defaultsOf(shape))}>The author’s</Button>}
      onClose={onClose}
    >
      <p className="muted">New characters start from these. Sheets that are already made keep their numbers.</p>
      <ShapeFields shape={shape} value={numbers} onChange={setNumbers} />
    </ActionDialog>
  );
}
