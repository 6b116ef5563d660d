import { useState } from 'react';
import { ActionDialog } from '../actions/index.ts';
import { isInScene, useCampaign } from '../campaign/context.ts';
import { Choices, TextField } from '../ui/index.ts';

export default function RequestDialog({ onClose }: { onClose(): void }) {
  const campaign = useCampaign();
  const players = campaign.view.seats.filter(({ id, gm }) => !gm && isInScene(campaign, id));
  const [seats, setSeats] = useState(players.filter(({ away }) => !away).map(({ id }) => id));
  const [text, setText] = useState('');
  return (
    <ActionDialog
      title="Ask for a post"
      action="post.request"
      input={{ seats, text: text.trim() || undefined }}
      submit="Ask"
      whyNot={seats.length === 0 && 'Pick whom to ask.'}
      onClose={onClose}
    >
      <Choices
        label="From"
        name="seats"
        hint="They are awaited until they next post in this scene."
        options={players.map(({ id, name, away }) => ({ value: id, label: name, note: away ? 'away' : undefined }))}
        value={seats}
        onChange={setSeats}
      />
      <TextField label="About" name="text" placeholder="Optional" value={text} onChange={setText} />
    </ActionDialog>
  );
}
