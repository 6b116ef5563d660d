import { lazy, type ReactNode } from 'react';
import { describeGear, type Gear } from '../../../../rules/here-be-dragons/index.ts';
import { useActions } from '../../../actions/index.ts';
import { plays } from '../../../campaign/context.ts';
import { Button, Empty, Menu, Section, useDialog } from '../../../ui/index.ts';
import { type SheetProps, useGame } from '../campaign.ts';

const AddGear = lazy(() => import('./add-gear.tsx'));
const GiveGear = lazy(() => import('./give-gear.tsx'));
const EditGear = lazy(() => import('../gm/edit-gear.tsx'));

type Task = { to: 'add' } | { to: 'give'; item: Gear } | { to: 'edit'; item?: Gear };

export function GearList({ character }: SheetProps) {
  const { view, gm } = useGame();
  const { act } = useActions();
  const [dialog, open] = useDialog((task: Task, onClose): ReactNode => {
    const props = { character, onClose };
    if (task.to === 'give') return <GiveGear {...props} item={task.item} />;
    if (task.to === 'edit') return <EditGear {...props} item={task.item} />;
    return <AddGear {...props} onInvent={() => open({ to: 'edit' })} />;
  });
  const mine = plays(view, character);

  const add = (
    <Button small kind="quiet" icon="plus" aria-label="Add gear" onClick={() => open({ to: 'add' })}>
      Add
    </Button>
  );
  return (
    <Section title="Gear" actions={mine && add}>
      {character.gear.length === 0 && <Empty>Empty pockets.{mine && ' Add a weapon, armour or anything else.'}</Empty>}
      <ul className="ledger">
        {character.gear.map((item) => (
          <li key={item.name} className="spread">
            <p>
              {item.name}{' '}
              {describeGear(item) !== item.name && <span className="muted small">{describeGear(item)}</span>}
              {item.text && <i className="muted small"> {item.text}</i>}
            </p>
            <Menu
              label={`Options for ${item.name}`}
              items={[
                gm && { label: 'Change its numbers', onSelect: () => open({ to: 'edit', item }) },
                mine && { label: 'Give it to…', onSelect: () => open({ to: 'give', item }) },
                mine && {
                  label: 'Drop it',
                  onSelect: () => act('gear.remove', { character: character.id, item: item.name }),
                },
              ]}
            />
          </li>
        ))}
      </ul>
      {dialog}
    </Section>
  );
}
