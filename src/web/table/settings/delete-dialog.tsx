import { useState } from 'react';
import { sameName } from '../../../common/names.ts';
import { useTask } from '../../api/use-task.ts';
import { useCampaign } from '../../campaign/context.ts';
import { Dialog, Form, TextField } from '../../ui/index.ts';
import { DownloadLink } from '../download-link.tsx';
import type { Closable } from '../tool.tsx';

export function DeleteDialog({ onClose }: Closable) {
  const { view, api } = useCampaign();
  const { busy, refusal, run } = useTask();
  const [typed, setTyped] = useState('');
  async function remove() {
    await api.send('', { method: 'DELETE' });
    // A fresh page keeps nothing of the campaign in memory.
    location.assign('/');
  }
  return (
    <Dialog title="Delete the campaign?" onClose={onClose}>
      <Form
        submit="Delete for good"
        danger
        busy={busy}
        refusal={refusal}
        whyNot={!sameName(typed, view.name) && 'Type the campaign’s name first.'}
        aside={<DownloadLink path="/export">Export it first</DownloadLink>}
        onSubmit={() => run(remove)}
      >
        <p className="notice">Every post, sheet and picture goes, for every player. This cannot be undone.</p>
        <TextField label={`Type “${view.name}” to confirm`} value={typed} onChange={setTyped} />
      </Form>
    </Dialog>
  );
}
