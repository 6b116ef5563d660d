import { useState } from 'react';
import { findNamed, fold } from '../../../../common/names.ts';
import { describeGear, displacedBy, type Gear, innate } from '../../../../rules/here-be-dragons/index.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { Button, Choice, TextField, Toggle } from '../../../ui/index.ts';
import { type SheetDialogProps, useGame } from '../campaign.ts';

const MOST_SHOWN = 40;

export default function AddGear({ character, onInvent, onClose }: SheetDialogProps & { onInvent(): void }) {
  const { gm, entries } = useGame();
  const [typed, setTyped] = useState('');
  const [alongside, setAlongside] = useState(false);
  const listed: Gear[] = [...entries.gear, ...entries.immunities.map(innate)];
  const item = findNamed(listed, typed);
  const [worn] = item ? displacedBy(character.gear, item) : [];
  const matches = listed.filter(({ name }) => item || fold(name).includes(fold(typed))).slice(0, MOST_SHOWN);
  const hint = item ? worn && `It takes the place of ${worn.name}.` : 'Anything not on the list is a plain possession.';
  return (
    <ActionDialog
      title={`Gear for ${character.name}`}
      action="gear.add"
      input={{ character: character.id, item: typed, possession: !item, alongside: !!worn && alongside }}
      submit={item || !typed.trim() ? 'Add' : 'Add as a possession'}
      whyNot={!typed.trim() && 'Pick something, or type its name.'}
      aside={
        gm && (
          <Button icon="pen" onClick={onInvent}>
            Invent
          </Button>
        )
      }
      onClose={onClose}
    >
      <TextField label="What" name="item" hint={hint} value={typed} onChange={setTyped} />
      {gm && worn?.kind === 'shield' && <Toggle label="Keep both shields" value={alongside} onChange={setAlongside} />}
      <Choice
        label="The campaign’s gear"
        hideLabel
        options={matches.map((one) => ({
          value: one.name,
          label: one.name,
          note: one.kind === 'immunity' ? undefined : describeGear(one),
        }))}
        value={item?.name}
        onChange={setTyped}
      />
    </ActionDialog>
  );
}
