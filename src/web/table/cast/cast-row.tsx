import { useState } from 'react';
import type { CharacterView } from '../../../table/view/view.ts';
import { ActionButton, ActionDialog, useActions } from '../../actions/index.ts';
import { useCampaign } from '../../campaign/context.ts';
import { Button, Choice, Menu } from '../../ui/index.ts';
import { RevealDialog } from '../reveal-dialog.tsx';
import { playersOf, ShownToTag } from '../shown-to.tsx';
import type { Closable } from '../tool.tsx';

const NOBODY = '';

export function CastRow({ character, onLeave }: { character: CharacterView; onLeave(): void }) {
  const { view, go } = useCampaign();
  const { act } = useActions();
  const [asking, ask] = useState<'reveal' | 'assign'>();
  const { id, name, npc, retired, shownTo = 'all' } = character;
  const onClose = () => ask(undefined);
  function openSheet() {
    onLeave();
    go({ pane: 'sheet', sheet: id });
  }
  return (
    <li className="spread">
      <Button kind="line" onClick={openSheet}>
        <span className="row tight">
          {name} <ShownToTag shownTo={shownTo} />
          <span className="muted small">{view.seats.find((seat) => seat.id === character.seat)?.name}</span>
        </span>
      </Button>
      {npc && !retired && shownTo !== 'all' && (
        <ActionButton small icon="eye" aria-label={`Reveal ${name}`} action="npc.reveal" input={{ characters: [id] }}>
          Reveal
        </ActionButton>
      )}
      <Menu
        label={`Options for ${name}`}
        items={[
          npc
            ? { label: 'Who sees them', onSelect: () => ask('reveal') }
            : { label: 'Hand over', onSelect: () => ask('assign') },
          {
            label: retired ? 'Bring back' : 'Retire',
            onSelect: () => act('character.retire', { character: id, retired: !retired }),
          },
        ]}
      />
      {asking === 'reveal' && (
        <RevealDialog
          name={name}
          action="npc.reveal"
          input={{ characters: [id] }}
          shownTo={shownTo}
          onClose={onClose}
        />
      )}
      {asking === 'assign' && <HandOverDialog character={character} onClose={onClose} />}
    </li>
  );
}

function HandOverDialog({ character, onClose }: Closable & { character: CharacterView }) {
  const players = playersOf(useCampaign().view).map(({ id, name }) => ({ value: id, label: name }));
  const [seat, setSeat] = useState(character.seat ?? NOBODY);
  return (
    <ActionDialog
      title={`Hand over ${character.name}`}
      action="character.assign"
      input={{ character: character.id, seat: seat === NOBODY ? null : seat }}
      submit="Hand over"
      onClose={onClose}
    >
      <Choice
        label="To"
        name="seat"
        hint="What the character has heard and read, and its private notes, go with it."
        options={[...players, { value: NOBODY, label: 'Whoever claims them' }]}
        value={seat}
        onChange={setSeat}
      />
    </ActionDialog>
  );
}
