import { useState } from 'react';
import { ActionButton, ActionForm } from '../../actions/index.ts';
import { useCampaign } from '../../campaign/context.ts';
import { Section, TextField } from '../../ui/index.ts';

export function DiscordSettings() {
  const { gm } = useCampaign().view;
  const [webhook, setWebhook] = useState('');
  return (
    <Section title="Discord">
      {gm?.discord ? (
        <div className="spread">
          <p>Connected. What every seat may read goes to the channel, in brief.</p>
          <ActionButton action="discord.disconnect">Disconnect</ActionButton>
        </div>
      ) : (
        <ActionForm action="discord.connect" input={{ webhook }} submit="Connect" onDone={() => setWebhook('')}>
          <TextField
            type="url"
            label="Webhook"
            name="webhook"
            hint="Sends public posts and rolls to a channel, and pings whoever is awaited. Copy it from the channel’s settings, under Integrations."
            value={webhook}
            onChange={setWebhook}
          />
        </ActionForm>
      )}
    </Section>
  );
}
