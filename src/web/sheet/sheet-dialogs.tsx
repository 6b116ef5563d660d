import { useEffect, useState } from 'react';
import { bbcodeText } from '../../table/transcript/bbcode.ts';
import type { CharacterView } from '../../table/view/view.ts';
import { ActionDialog } from '../actions/index.ts';
import { useTask } from '../api/use-task.ts';
import { useCampaign } from '../campaign/context.ts';
import { ForumDialog } from '../story/forum-dialog.tsx';
import { Button, Choices, FileButton, RefusalText, TextField } from '../ui/index.ts';
import { linesOf } from './sheet-changes.tsx';

interface Props {
  character: CharacterView;
  onClose(): void;
}

const DIALOGS = { conditions: Conditions, identity: Identity, forum: Forum };

export type SheetTask = keyof typeof DIALOGS;

export default function SheetDialog({ task, ...props }: Props & { task: SheetTask }) {
  const Chosen = DIALOGS[task];
  return <Chosen {...props} />;
}

function Conditions({ character, onClose }: Props) {
  const { view } = useCampaign();
  const [kept, setKept] = useState(character.conditions);
  const [added, setAdded] = useState('');
  const inUse = [...new Set(view.characters.flatMap(({ conditions }) => conditions))];
  const conditions = added.trim() ? [...kept, added] : kept;
  return (
    <ActionDialog
      title={`${character.name}’s conditions`}
      action="conditions.set"
      input={{ character: character.id, conditions }}
      submit="Set"
      onClose={onClose}
    >
      {inUse.length > 0 && <Choices label="Tap to add or remove" options={inUse} value={kept} onChange={setKept} />}
      <TextField
        label="A new condition"
        name="conditions"
        hint="A reminder for the table, such as “soaked” or “cursed”. It changes no roll by itself."
        focusFirst={inUse.length === 0}
        value={added}
        onChange={setAdded}
      />
    </ActionDialog>
  );
}

function Identity({ character, onClose }: Props) {
  const { api } = useCampaign();
  const { busy, refusal, run } = useTask();
  const [name, setName] = useState(character.name);
  const [portrait, setPortrait] = useState(character.portrait);
  // The server shows a picture only once something uses it, so until then the file itself is shown.
  const [chosenFile, setChosenFile] = useState('');
  useEffect(() => () => URL.revokeObjectURL(chosenFile), [chosenFile]);

  async function upload(file: File) {
    const uploaded = await run(() => api.send<{ picture: string }>('/pictures', { body: file }));
    if (!uploaded) return;
    setPortrait(uploaded.picture);
    setChosenFile(URL.createObjectURL(file));
  }

  return (
    <ActionDialog
      title="Name and portrait"
      action="character.update"
      input={{ character: character.id, name, portrait }}
      submit="Change"
      whyNot={busy && 'The picture is still on its way.'}
      onClose={onClose}
    >
      <TextField label="Name" name="name" value={name} onChange={setName} />
      <div className="row">
        {portrait && (
          <img className="portrait large" src={chosenFile || api.url(`/pictures/${portrait}`)} alt="The portrait" />
        )}
        <FileButton accept="image/png,image/jpeg,image/webp,image/gif" busy={busy} onFile={upload}>
          Choose a picture
        </FileButton>
        {portrait && (
          <Button kind="quiet" onClick={() => setPortrait(null)}>
            Remove
          </Button>
        )}
      </div>
      <RefusalText>{refusal?.detail}</RefusalText>
    </ActionDialog>
  );
}

function Forum({ character, onClose }: Props) {
  const lines = linesOf(useCampaign(), character).map(
    ([label, text]) => `[b]${bbcodeText(label)}:[/b] ${bbcodeText(text)}`,
  );
  return <ForumDialog text={[`[b][u]${bbcodeText(character.name)}[/u][/b]`, ...lines].join('\n')} onClose={onClose} />;
}
