import { Fragment, useState } from 'react';
import { findNamed, fold } from '../../../../common/names.ts';
import { describeGear, displacedBy, type Gear, innate } from '../../../../rules/here-be-dragons/index.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { Button, Choice, TextField, Toggle } from '../../../ui/index.ts';
import { type SheetDialogProps, useGame } from '../campaign.ts';

const MOST_OF_A_KIND = 24;
const SHELVES: Record<Gear['kind'], string> = {
  weapon: 'Weapons',
  armour: 'Armour',
  shield: 'Shields',
  possession: 'Possessions',
  immunity: 'Immunities',
};

export default function AddGear({ character, onInvent, onClose }: SheetDialogProps & { onInvent(): void }) {
  const { gm, entries } = useGame();
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<string>();
  const [alongside, setAlongside] = useState(false);
  const listed: Gear[] = [...entries.gear, ...entries.immunities.map(innate)];
  const item = findNamed(listed, picked ?? typed);
  const [worn] = item ? displacedBy(character.gear, item) : [];
  const matches = listed.filter(({ name }) => fold(name).includes(fold(typed)));
  const plainly = typed.trim() ? 'Add as a possession' : 'Add';
  return (
    <ActionDialog
      title={`Gear for ${character.name}`}
      action="gear.add"
      input={{ character: character.id, item: picked ?? typed, possession: !item, alongside: !!worn && alongside }}
      submit={item ? (worn && !alongside ? `Swap ${worn.kind}` : 'Add') : plainly}
      whyNot={!item && !typed.trim() && 'Pick something, or type its name.'}
      aside={
        gm && (
          <Button icon="pen" onClick={onInvent}>
            Invent
          </Button>
        )
      }
      onClose={onClose}
    >
      <TextField
        label="What"
        name="item"
        hint="Anything not on the list is a plain possession."
        value={typed}
        onChange={(text) => {
          setTyped(text);
          setPicked(undefined);
        }}
      />
      {[...Map.groupBy(matches, ({ kind }) => kind)].map(([kind, shelf]) => (
        <Fragment key={kind}>
          <Choice
            label={SHELVES[kind]}
            hint={shelf.length > MOST_OF_A_KIND && 'Type a name to find the rest.'}
            options={shelf.slice(0, MOST_OF_A_KIND).map((one) => ({
              value: one.name,
              label: one.name,
              note: kind === 'immunity' ? undefined : describeGear(one),
            }))}
            value={item?.name}
            onChange={setPicked}
          />
          {gm && kind === 'shield' && worn?.kind === kind && (
            <Toggle label="Keep both shields" value={alongside} onChange={setAlongside} />
          )}
        </Fragment>
      ))}
    </ActionDialog>
  );
}
