import { counted } from '../../../common/words.ts';
import type { Settings } from '../../../table/settings.ts';
import { useActions } from '../../actions/index.ts';
import { useCampaign } from '../../campaign/context.ts';
import { Choice, Dialog, DialogButton, SavedText, Section, Select, Toggle } from '../../ui/index.ts';
import { DownloadLink } from '../download-link.tsx';
import type { Closable } from '../tool.tsx';
import { DeleteDialog } from './delete-dialog.tsx';
import { DiscordSettings } from './discord-settings.tsx';

const NO_DEADLINE = 0;
const DEADLINE_HOURS = [NO_DEADLINE, 1, 4, 12, 24, 48, 72, 120, 168, 336];
const CHARACTERS_EACH = [1, 2, 3, 4, 6, 10];

/** The usual choices, and the present one if a program set another. */
const including = (present: number, usual: readonly number[]) =>
  [...new Set([...usual, present])].sort((a, b) => a - b);

function spanInWords(hours: number): string {
  if (hours === NO_DEADLINE) return 'None';
  return hours % 24 === 0 ? counted(hours / 24, 'day') : counted(hours, 'hour');
}

export function SettingsDialog({ onClose }: Closable) {
  const { view, game } = useCampaign();
  const { settings, me } = view;
  const { act, send } = useActions();
  const change = (changes: Partial<Settings>) => act('settings.change', changes);
  const deadline = settings.deadlineHours ?? NO_DEADLINE;
  return (
    <Dialog title="Settings" onClose={onClose}>
      <SavedText
        label="Campaign name"
        draftKey={`${me.id}:campaign-name`}
        value={settings.name}
        onSave={(name) => send('settings.change', { name })}
      />
      <Section title="Pace">
        <Choice<Settings['pace']>
          label="We play"
          hint="By post, where a fight has an order of turns, players who are next to each other in it need not wait for one another."
          options={[
            { value: 'live', label: 'Live' },
            { value: 'post', label: 'By post' },
          ]}
          value={settings.pace}
          onChange={(pace) => change({ pace })}
        />
        {settings.pace === 'post' && game.hasTurnOrder && (
          <Toggle
            label="The whole party acts in any order"
            value={settings.partyActsTogether}
            onChange={(partyActsTogether) => change({ partyActsTogether })}
          />
        )}
        <Select
          label="Deadline"
          hint="A player gets a reminder, and then the turn passes. Nothing of theirs is spent."
          options={including(deadline, DEADLINE_HOURS).map((value) => ({ value, label: spanInWords(value) }))}
          value={deadline}
          onChange={(hours) => change({ deadlineHours: hours === NO_DEADLINE ? null : hours })}
        />
        {deadline !== NO_DEADLINE && (
          <Toggle
            label="Pause deadlines"
            value={settings.deadlinesPaused}
            onChange={(deadlinesPaused) => change({ deadlinesPaused })}
          />
        )}
      </Section>
      <Section title="Players">
        <Toggle
          label="Players may roll real dice"
          hint="They type in the faces, and the roll is marked as entered."
          value={settings.playerDice}
          onChange={(playerDice) => change({ playerDice })}
        />
        <Choice
          label="Characters for each player"
          options={including(settings.charactersPerPlayer, CHARACTERS_EACH)}
          value={settings.charactersPerPlayer}
          onChange={(charactersPerPlayer) => change({ charactersPerPlayer })}
        />
      </Section>
      <DiscordSettings />
      <Section title="Take it with you">
        <p className="muted">
          An export is one file with the whole campaign, pictures and secrets included. Any Dracones can import it.
        </p>
        <div className="row">
          <DownloadLink path="/export">Export the campaign</DownloadLink>
          <DialogButton kind="danger" label="Delete the campaign">
            {(close) => <DeleteDialog onClose={close} />}
          </DialogButton>
        </div>
      </Section>
    </Dialog>
  );
}
