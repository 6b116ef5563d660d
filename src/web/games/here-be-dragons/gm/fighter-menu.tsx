import { useState } from 'react';
import type { FighterView } from '../../../../games/here-be-dragons/view.ts';
import { SIDES } from '../../../../rules/here-be-dragons/index.ts';
import { ActionDialog, useActions } from '../../../actions/index.ts';
import { Choice, Menu, TextField } from '../../../ui/index.ts';
import type { Fight, SheetProps } from '../campaign.ts';

interface FighterMenuProps extends SheetProps {
  fight: Fight;
  fighter: FighterView;
}

export default function FighterMenu({ fight, fighter, character }: FighterMenuProps) {
  const { act } = useActions();
  const [side, setSide] = useState<string>();
  const { id, name, npc, named, down, shownTo } = character;
  const place = fight.order.indexOf(id) + 1;
  const item = (label: string, type: string, input?: object) => ({
    label,
    onSelect: () => act(type, { character: id, ...input }),
  });
  const sides = new Set([...Object.values(SIDES), ...fight.fighters.map((one) => one.side)]);
  return (
    <>
      <Menu
        label={`Options for ${name}`}
        items={[
          npc && shownTo !== 'all' && { label: 'Reveal', onSelect: () => act('npc.reveal', { characters: [id] }) },
          !fighter.done && !down && item('Skip this round', 'turn.end'),
          place > 1 && item('Move up', 'fight.reorder', { place: place - 1 }),
          place < fight.order.length && item('Move down', 'fight.reorder', { place: place + 1 }),
          { label: 'Change side', onSelect: () => setSide(fighter.side) },
          npc && item(named ? 'Make unnamed' : 'Make named', 'character.adjust', { named: !named }),
          !down && item('Knock out', 'character.adjust', { health: 0 }),
          item('Take out of the fight', 'fight.leave'),
        ]}
      />
      {side !== undefined && (
        <ActionDialog
          title={`${name}’s side`}
          action="fight.side"
          input={{ character: id, side }}
          submit="Change side"
          onClose={() => setSide(undefined)}
        >
          <Choice label="Fights for" options={[...sides]} value={side} onChange={setSide} />
          <TextField
            label="Side’s name"
            name="side"
            hint="Allies gang up. Type a name to start a new side."
            value={side}
            onChange={setSide}
          />
        </ActionDialog>
      )}
    </>
  );
}
