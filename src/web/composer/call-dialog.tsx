import { useState } from 'react';
import { ActionDialog } from '../actions/index.ts';
import { isInScene, useCampaign } from '../campaign/context.ts';
import type { Inputs } from '../games/game-page.ts';
import { Choices, Toggle } from '../ui/index.ts';

export default function CallDialog({ onClose }: { onClose(): void }) {
  const campaign = useCampaign();
  const { view, game } = campaign;
  const party = view.characters.filter(({ npc, retired, seat }) => !npc && !retired && isInScene(campaign, seat));
  const played = party.filter(({ seat }) => seat !== null);
  const [characters, setCharacters] = useState((played.length > 0 ? played : party).map(({ id }) => id));
  const [check, setCheck] = useState<Inputs>({});
  const [hideDifficulty, setHideDifficulty] = useState(false);
  return (
    <ActionDialog
      title="Call a check"
      action="call"
      input={{ characters, check, hideDifficulty }}
      submit="Call for it"
      rolls="post"
      whyNot={characters.length === 0 && 'Pick who is to roll.'}
      onClose={onClose}
    >
      <Choices
        label="Who rolls"
        name="characters"
        hint={party.length === 0 && 'Nobody in this scene has a character yet.'}
        options={party.map(({ id, name }) => ({ value: id, label: name }))}
        value={characters}
        onChange={setCharacters}
      />
      <game.CallFields
        characters={party.filter(({ id }) => characters.includes(id))}
        value={check}
        onChange={setCheck}
      />
      <Toggle label="Hide the difficulty from players" value={hideDifficulty} onChange={setHideDifficulty} />
    </ActionDialog>
  );
}
