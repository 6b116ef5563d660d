import { dequal } from 'dequal/lite';
import { useState } from 'react';
import type { EntryView } from '../../table/feed/entry-view.ts';
import { bbcodeOf } from '../../table/transcript/bbcode.ts';
import type { HasDependents } from '../../table/undo/undo.ts';
import { ActionDialog, useActions } from '../actions/index.ts';
import type { Problem } from '../api/request.ts';
import { useTask } from '../api/use-task.ts';
import { useCampaign } from '../campaign/context.ts';
import { useSeatDraft } from '../campaign/drafts.ts';
import { Editor } from '../composer/editor.tsx';
import type { Inputs } from '../games/game-page.ts';
import { Dialog, Form, TextField } from '../ui/index.ts';
import { Card } from './card.tsx';
import { ForumDialog } from './forum-dialog.tsx';
import { gistOf } from './gist.ts';

interface Props {
  entry: EntryView;
  onClose(): void;
}

const DIALOGS = {
  edit: Edit,
  retract: Retract,
  undo: Undo,
  amend: Amend,
  forum: ({ entry, onClose }: Props) => <ForumDialog text={bbcodeOf(entry)} onClose={onClose} />,
};

export type EntryTask = keyof typeof DIALOGS;

export default function EntryDialog({ task, ...props }: Props & { task: EntryTask }) {
  const Chosen = DIALOGS[task];
  return <Chosen {...props} />;
}

function Edit({ entry, onClose }: Props) {
  const { view } = useCampaign();
  const [text, setText, forget] = useSeatDraft(`edit:${entry.id}`, entry.post?.source ?? '');
  const speaker = view.characters.find(({ id }) => id === entry.post?.speaker?.id);
  return (
    <ActionDialog
      title="Edit your post"
      wide
      action="post.edit"
      input={{ entry: entry.id, text }}
      submit="Change it"
      onDone={forget}
      onClose={onClose}
    >
      <Editor
        label="Post"
        name="text"
        hint="Its rolls stay as they fell, and nobody new gets to read it."
        speaker={speaker}
        value={text}
        onChange={setText}
      />
    </ActionDialog>
  );
}

function Retract({ entry, onClose }: Props) {
  return (
    <ActionDialog
      title="Retract this post?"
      action="post.retract"
      input={{ entry: entry.id }}
      submit="Retract"
      danger
      onClose={onClose}
    >
      <q className="gist">{gistOf(entry)}</q>
      <p>Its words go for good. Its rolls stay, and the story shows that something was retracted.</p>
    </ActionDialog>
  );
}

const hasDependents = (problem: Problem | undefined): problem is HasDependents => problem?.code === 'has-dependents';

function Undo({ entry, onClose }: Props) {
  const { send } = useActions();
  const { busy, refusal, run } = useTask();
  const chain = hasDependents(refusal) ? refusal : undefined;
  async function undo() {
    if (await run(() => send('undo', { action: entry.id, withDependents: !!chain }))) onClose();
  }
  return (
    <Dialog title="Undo this?" onClose={onClose}>
      <Form submit={chain ? 'Undo them all' : 'Undo'} busy={busy} refusal={chain ? undefined : refusal} onSubmit={undo}>
        {entry.card && <Card card={entry.card} />}
        {chain ? (
          <p className="notice" role="alert">
            {chain.detail}
          </p>
        ) : (
          <p className="muted">All its effects are taken back. It stays in the story, struck through.</p>
        )}
        {chain?.dependents.map(({ id, card }) => card && <Card key={id} card={card} />)}
      </Form>
    </Dialog>
  );
}

/** The inputs that differ, with `null` for each that has gone. */
function changesBetween(before: Inputs, after: Inputs): Inputs {
  const changed = Object.keys({ ...before, ...after }).filter((name) => !dequal(before[name], after[name]));
  return Object.fromEntries(changed.map((name) => [name, after[name] ?? null]));
}

function Amend({ entry: { id, card }, onClose }: Props) {
  const { game } = useCampaign();
  const [before] = useState(card?.input ?? {});
  const [input, setInput] = useState(before);
  const changes = changesBetween(before, input);
  if (!card) return null;
  return (
    <ActionDialog
      title="Amend the roll"
      action="amend"
      input={{ action: id, changes }}
      submit="Amend"
      whyNot={Object.keys(changes).length === 0 && 'Change something first.'}
      aside={<span className="muted small">The dice stay as they fell.</span>}
      onClose={onClose}
    >
      <Card card={card} />
      {card.type === 'roll' ? (
        <TextField
          label="Dice"
          name="notation"
          value={String(input.notation)}
          onChange={(notation) => setInput({ ...input, notation })}
        />
      ) : (
        <game.AmendFields type={card.type} value={input} onChange={setInput} />
      )}
    </ActionDialog>
  );
}
