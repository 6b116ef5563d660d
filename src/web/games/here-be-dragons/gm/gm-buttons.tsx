import { useState } from 'react';
import { ActionDialog } from '../../../actions/index.ts';
import { Choices, DialogButton, NumberField } from '../../../ui/index.ts';
import { optionOf, useGame } from '../campaign.ts';
import { FightSetup } from './fight-setup.tsx';
import { NpcDialog } from './npc-dialog.tsx';
import { SessionDialog } from './session-dialog.tsx';

export default function GmButtons() {
  const { view, scene, cast, party } = useGame();
  const noParty = party.length === 0 && 'There are no player characters yet.';
  const fighting = view.fights.some((fight) => fight.scene === scene);
  return (
    <div className="columns tight">
      <DialogButton icon="plus" label="Add NPCs">
        {(close) => <NpcDialog onClose={close} />}
      </DialogButton>
      <DialogButton
        label="Start a fight"
        whyNot={
          (fighting && 'This scene has a fight already.') || (cast.length === 0 && 'Add an NPC or a character first.')
        }
      >
        {(close) => <FightSetup onClose={close} />}
      </DialogButton>
      <DialogButton label="Call a rest" whyNot={noParty}>
        {(close) => <RestDialog onClose={close} />}
      </DialogButton>
      <DialogButton label="End the session" whyNot={noParty}>
        {(close) => <SessionDialog onClose={close} />}
      </DialogButton>
    </div>
  );
}

function RestDialog({ onClose }: { onClose(): void }) {
  const { party } = useGame();
  const [characters, setCharacters] = useState(party.map(({ id }) => id));
  const [amount, setAmount] = useState<number>();
  return (
    <ActionDialog title="Call a rest" action="rest" input={{ characters, amount }} submit="Rest" onClose={onClose}>
      <Choices
        label="Who rests"
        name="characters"
        options={party.map((one) => ({ ...optionOf(one), note: `${one.health}/${one.maxHealth}` }))}
        value={characters}
        onChange={setCharacters}
      />
      <NumberField
        label="Health regained"
        name="amount"
        min={1}
        placeholder="All of it"
        value={amount}
        onChange={setAmount}
      />
    </ActionDialog>
  );
}
