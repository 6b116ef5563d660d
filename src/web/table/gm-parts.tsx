import { useState } from 'react';
import { useActions } from '../actions/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { Button, Dialog, SavedText, Section } from '../ui/index.ts';
import { CastDialog } from './cast/cast-dialog.tsx';
import { ScenesDialog } from './scenes/scenes-dialog.tsx';
import { InviteDialog } from './seats/invite-dialog.tsx';
import { SeatsDialog } from './seats/seats-dialog.tsx';
import { SettingsDialog } from './settings/settings-dialog.tsx';
import { Todos } from './todos.tsx';
import { type Closable, Tool } from './tool.tsx';

/** What needs the GM now: players for an empty table, and the to-dos. */
export function GmTop() {
  const { view } = useCampaign();
  const [inviting, setInviting] = useState(false);
  return (
    <>
      {view.seats.length === 1 && (
        <Button kind="primary" icon="person" aria-haspopup="dialog" onClick={() => setInviting(true)}>
          Invite your players
        </Button>
      )}
      {/* It outlasts its button, which goes when the first player sits down. */}
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
      <Todos />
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
