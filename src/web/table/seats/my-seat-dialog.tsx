import { useActions } from '../../actions/index.ts';
import { useCampaign } from '../../campaign/context.ts';
import { Dialog, SavedText, Section, Toggle } from '../../ui/index.ts';
import type { Closable } from '../tool.tsx';
import { PersonalLink } from './personal-link.tsx';

export default function MySeatDialog({ onClose }: Closable) {
  const { me } = useCampaign().view;
  const { act, send } = useActions();
  return (
    <Dialog title="My seat" onClose={onClose}>
      <SavedText
        label="My name"
        draftKey={`${me.id}:seat-name`}
        value={me.name}
        onSave={(name) => send('seat.update', { name })}
      />
      <Toggle
        label="I am away"
        hint="Nobody waits for you, and your turns pass without spending anything."
        value={me.away}
        onChange={(away) => act('seat.update', { away })}
      />
      <SavedText
        label="My Discord id"
        hint="If the GM has connected Discord, it pings you when the table waits for you."
        draftKey={`${me.id}:discord-id`}
        value={me.discordId ?? ''}
        onSave={(id) => send('seat.update', { discordId: id.trim() || null })}
      />
      <Section title="Another device">
        <PersonalLink seat={me} />
      </Section>
    </Dialog>
  );
}
