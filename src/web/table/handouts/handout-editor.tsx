import { useRef } from 'react';
import type { HandoutView, ShownTo } from '../../../table/view/view.ts';
import { ActionDialog } from '../../actions/index.ts';
import { useTask } from '../../api/use-task.ts';
import { useCampaign } from '../../campaign/context.ts';
import { useSeatDraft } from '../../campaign/drafts.ts';
import { Editor } from '../../composer/editor.tsx';
import { Button, FileButton, RefusalText, TextField } from '../../ui/index.ts';
import { ShownToField } from '../shown-to.tsx';

interface Written {
  readonly title: string;
  readonly text: string;
  readonly picture: string | null;
  /** Only for a new one. */
  readonly seats?: ShownTo;
}

export default function HandoutEditor({ handout, onClose }: { handout?: HandoutView; onClose(): void }) {
  const { view, scene } = useCampaign();
  const sceneSeats = view.scenes.find(({ id }) => id === scene)?.seats ?? [];
  const [written, write, forget] = useSeatDraft<Written>(
    `handout:${handout?.id ?? 'new'}`,
    handout
      ? { title: handout.title, text: handout.source ?? '', picture: handout.picture }
      : { title: '', text: '', picture: null, seats: sceneSeats },
  );
  const change = (changes: Partial<Written>) => write({ ...written, ...changes });
  const creating = written.seats?.length === 0 ? 'Keep hidden' : 'Hand it out';
  return (
    <ActionDialog
      title={handout ? `Edit ${handout.title}` : 'New handout'}
      wide
      action={handout ? 'handout.update' : 'handout.create'}
      input={{ ...written, handout: handout?.id }}
      submit={handout ? 'Change' : creating}
      onDone={forget}
      onClose={onClose}
    >
      <TextField label="Title" name="title" focusFirst value={written.title} onChange={(title) => change({ title })} />
      <Editor label="Text" name="text" value={written.text} onChange={(text) => change({ text })} />
      <PictureField picture={written.picture} onChange={(picture) => change({ picture })} />
      {written.seats && (
        <ShownToField label="Who sees it" value={written.seats} onChange={(seats) => change({ seats })} />
      )}
    </ActionDialog>
  );
}

function PictureField({ picture, onChange }: { picture: string | null; onChange(picture: string | null): void }) {
  const { api } = useCampaign();
  const { busy, refusal, run } = useTask();
  // Typing goes on during an upload, and must not be overwritten by the draft as it was when that began.
  const latest = useRef(onChange);
  latest.current = onChange;
  async function upload(file: File) {
    const uploaded = await run(() => api.send<{ picture: string }>('/pictures', { body: file }));
    if (uploaded) latest.current(uploaded.picture);
  }
  return (
    <div className="stack tight">
      <div className="row">
        {picture ? (
          <Button kind="quiet" icon="close" onClick={() => onChange(null)}>
            Remove the attached picture
          </Button>
        ) : (
          <FileButton accept="image/png,image/jpeg,image/webp,image/gif" busy={busy} onFile={upload}>
            Add a picture
          </FileButton>
        )}
      </div>
      <RefusalText>{refusal?.detail}</RefusalText>
    </div>
  );
}
