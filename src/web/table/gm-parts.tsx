import { useState } from 'react';
import { useActions } from '../actions/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { PromptAnswers } from '../story/prompt.tsx';
import { Button, Dialog, SavedText, Section } from '../ui/index.ts';
import { CastDialog } from './cast/cast-dialog.tsx';
import { ScenesDialog } from './scenes/scenes-dialog.tsx';
import { InviteDialog } from './seats/invite-dialog.tsx';
import { SeatsDialog } from './seats/seats-dialog.tsx';
import { SettingsDialog } from './settings/settings-dialog.tsx';
import { type Closable, Tool } from './tool.tsx';

/** What needs the GM now: players for an empty table, and the to-dos. */
export function GmTop() {
  const { view, go } = useCampaign();
  const [inviting, setInviting] = useState(false);
  const todos = view.prompts.filter(({ kind }) => kind === 'todo');
  return (
    <>
      {view.seats.length === 1 && (
        <Button kind="primary" icon="person" aria-haspopup="dialog" onClick={() => setInviting(true)}>
          Invite your players
        </Button>
      )}
      {/* It outlasts its button, which goes when the first player sits down. */}
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
      {todos.length > 0 && (
        <Section title="To do">
          <ul className="ledger">
            {todos.map((todo) => (
              <li key={todo.id} className="stack tight">
                <p className="typed">{todo.text}</p>
                <div className="row tight">
                  <PromptAnswers prompt={todo} />
                  <Button
                    kind="quiet"
                    small
                    onClick={() => go({ pane: 'story', scene: todo.scene, entry: todo.entry })}
                  >
                    Show in the story
                  </Button>
                </div>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

function NotesDialog({ onClose }: Closable) {
  const { view } = useCampaign();
  const { send } = useActions();
  return (
    <Dialog title="GM notes" wide onClose={onClose}>
      <SavedText
        label="Notes that only GMs see"
        multiline
        focusFirst
        draftKey={`${view.me.id}:gm-notes`}
        value={view.gm?.notes ?? ''}
        onSave={(text) => send('note.set', { text })}
      />
    </Dialog>
  );
}

export function GmTools() {
  const { settings } = useCampaign().view;
  const paused = settings.deadlinesPaused && settings.deadlineHours !== null;
  return (
    <Section title="The GM’s chair">
      <div className="tools">
        <Tool name="GM notes" about="For your eyes only" opens={NotesDialog} />
        <Tool name="Scenes" about="Open, private, hidden" opens={ScenesDialog} />
        <Tool name="Cast" about="Reveal, hand over" opens={CastDialog} inScene />
        <Tool name="Seats" about="View as, new links" opens={SeatsDialog} />
        <Tool name="Invite" about="Link and QR code" opens={InviteDialog} />
        <Tool
          name="Settings"
          about={paused ? 'Deadlines are paused' : 'Pace, Discord, export'}
          opens={SettingsDialog}
        />
      </div>
    </Section>
  );
}
