import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { EntryView } from '../../table/feed/entry-view.ts';
import { ActionDialog } from '../actions/index.ts';
import { request } from '../api/request.ts';
import { useCampaign } from '../campaign/context.ts';
import { usePostDraft } from '../campaign/post-draft.ts';
import { Entry } from '../story/entry.tsx';
import { Button, Choice, Empty, Loading, RefusalText } from '../ui/index.ts';
import { Editor } from './editor.tsx';
import { QuoteNote, VoicePicker } from './voice.tsx';

export default function LongPost({ onClose }: { onClose(): void }) {
  const draft = usePostDraft();
  const [previewing, setPreviewing] = useState(false);
  return (
    <ActionDialog
      title="A long post"
      wide
      action="post"
      input={draft.input}
      submit="Post"
      aside={
        <Button icon={previewing ? 'pen' : 'eye'} onClick={() => setPreviewing(!previewing)}>
          {previewing ? 'Write' : 'Preview'}
        </Button>
      }
      onDone={draft.sent}
      onClose={onClose}
    >
      {previewing ? (
        <Preview post={draft.input} />
      ) : (
        <>
          <QuoteNote />
          <Editor
            label="Your post"
            hideLabel
            name="text"
            placeholder="Take your time. The draft is kept on this device, even if you close the page."
            speaker={draft.speaker}
            before={<VoicePicker />}
            value={draft.text}
            onChange={(text) => draft.change({ text })}
          />
        </>
      )}
    </ActionDialog>
  );
}

function Preview({ post }: { post: object }) {
  const { view, api, scene } = useCampaign();
  const [reader, setReader] = useState(view.me.id);
  const url = api.url('/preview', { as: reader === view.me.id ? undefined : reader });
  const body = { ...post, scene };
  const { data, error } = useQuery({
    queryKey: [url, body],
    queryFn: () => request<EntryView | null>(url, { body }),
    gcTime: 0,
  });
  const readers = view.seats.filter(({ id, gm }) => id === view.me.id || !gm);
  return (
    <>
      {view.me.gm && readers.length > 1 && (
        <Choice
          label="As read by"
          options={readers.map(({ id, name }) => ({ value: id, label: name }))}
          value={reader}
          onChange={setReader}
        />
      )}
      <section className="card" aria-label="Preview" aria-live="polite">
        <RefusalText>{error?.message}</RefusalText>
        {data === undefined && !error && <Loading />}
        {data && <Entry entry={data} />}
        {data === null && <Empty>They will see no trace of this post.</Empty>}
      </section>
      <p className="muted small">Any dice are rolled only when you post.</p>
    </>
  );
}
