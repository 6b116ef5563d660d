import { useState } from 'react';
import { fold } from '../../../../common/names.ts';
import { Button, Choices, TextField } from '../../../ui/index.ts';
import { type Known, optionOf } from '../campaign.ts';
import type { RollFieldProps } from '../rolls/fields.tsx';

const WORTH_SEARCHING = 20;
const MOST_SHOWN = 100;

/** NPCs one by one, or a numbered group with one tap. `value` may hold other ids too, which are left alone. */
export function NpcPicker({ npcs, value, onChange }: RollFieldProps<string[]> & { npcs: readonly Known[] }) {
  const [search, setSearch] = useState('');
  if (npcs.length === 0) return <p className="muted">No NPC is free to fight. Close this, and choose “Add NPCs”.</p>;
  const shown = npcs.filter(({ name }) => fold(name).includes(fold(search))).slice(-MOST_SHOWN);
  const groups = [...Map.groupBy(shown, ({ name }) => name.replace(/ \d+$/, ''))].filter(
    ([, group]) => group.length > 1,
  );
  return (
    <>
      {npcs.length > WORTH_SEARCHING && (
        <TextField type="search" label="Search the NPCs" value={search} onChange={setSearch} />
      )}
      <Choices
        label="NPCs"
        options={shown.map((npc) => ({ ...optionOf(npc), note: npc.shownTo?.length === 0 ? 'hidden' : undefined }))}
        value={value}
        onChange={onChange}
      />
      {groups.length > 0 && (
        <div className="row tight">
          {groups.map(([name, group]) => (
            <Button
              key={name}
              small
              icon="plus"
              onClick={() => onChange([...new Set([...value, ...group.map(({ id }) => id)])])}
            >
              Every {name}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
