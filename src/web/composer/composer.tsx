import { createElement, type KeyboardEvent, lazy, useEffect, useRef, useState } from 'react';
import { useActions } from '../actions/index.ts';
import { useTask } from '../api/use-task.ts';
import { useCampaign } from '../campaign/context.ts';
import { usePostDraft } from '../campaign/post-draft.ts';
import { Button, RefusalText, useDialog } from '../ui/index.ts';
import { useMedia } from '../ui/use-media.ts';
import { Editor } from './editor.tsx';
import { QuoteNote, VoicePicker } from './voice.tsx';

const DIALOGS = {
  long: lazy(() => import('./long-post.tsx')),
  roll: lazy(() => import('./free-roll.tsx')),
  call: lazy(() => import('./call-dialog.tsx')),
  request: lazy(() => import('./request-dialog.tsx')),
  help: lazy(() => import('./writing-help.tsx')),
};

export function Composer() {
  const { view } = useCampaign();
  const { send } = useActions();
  const { busy, refusal, run } = useTask();
  const draft = usePostDraft();
  const form = useRef<HTMLFormElement>(null);
  const [dialog, open] = useDialog((which: keyof typeof DIALOGS, onClose) =>
    createElement(DIALOGS[which], { onClose }),
  );
  const [refusedText, setRefusedText] = useState<string>();
  // By post people write paragraphs, and a phone's keyboard has no Shift+Enter.
  const enterPosts = useMedia('(pointer: fine)') && view.settings.pace === 'live';

  const quoted = draft.quote?.entry;
  useEffect(() => {
    if (quoted) form.current?.querySelector('textarea')?.focus();
  }, [quoted]);

  async function post() {
    setRefusedText(draft.text);
    if (await run(() => send('post', draft.input))) draft.sent();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    if (!enterPosts && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    if (draft.text.trim()) post();
  }

  return (
    <form
      ref={form}
      className="composer"
      aria-label="Write"
      onSubmit={(event) => {
        event.preventDefault();
        post();
      }}
    >
      <QuoteNote />
      <RefusalText>{draft.text === refusedText ? refusal?.detail : undefined}</RefusalText>
      <Editor
        compact
        label="Your post"
        hideLabel
        placeholder={draft.speaker ? `What does ${draft.speaker.name} do?` : 'Write…'}
        speaker={draft.speaker}
        value={draft.text}
        onChange={(text) => draft.change({ text })}
        onKeyDown={onKeyDown}
        beside={
          <Button type="submit" kind="primary" busy={busy}>
            Post
          </Button>
        }
        before={<VoicePicker />}
        after={
          <>
            <Button kind="quiet" small icon="die" aria-label="Roll any dice" onClick={() => open('roll')} />
            {view.me.gm && (
              <Button kind="quiet" small icon="bell" aria-label="Call a check" onClick={() => open('call')} />
            )}
          </>
        }
        items={[
          { label: 'Long post, with preview', onSelect: () => open('long') },
          view.me.gm && { label: 'Ask for a post', onSelect: () => open('request') },
          { label: 'What can I type?', onSelect: () => open('help') },
        ]}
      />
      {dialog}
    </form>
  );
}
