import { useState } from 'react';
import { findNamed } from '../../../../common/names.ts';
import type { Characteristics, Sheet } from '../../../../rules/here-be-dragons/index.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { Choices, Disclosure, Select, TextField, Toggle } from '../../../ui/index.ts';
import { ranked, useGame } from '../campaign.ts';
import { readGroup } from './group-phrase.ts';
import { CharacteristicsFields, LevelsFields } from './number-fields.tsx';

/** Where the GM departs from the template. */
interface Changes {
  readonly named?: boolean;
  readonly abilities?: Sheet['abilities'];
  readonly characteristics?: Partial<Characteristics>;
  readonly gear?: readonly string[];
}

export function NpcDialog({ onClose }: { onClose(): void }) {
  const { entries } = useGame();
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<string>();
  const [changes, setChanges] = useState<Changes>({});
  const [hidden, setHidden] = useState(false);
  const change = (patch: Changes) => setChanges({ ...changes, ...patch });
  const group = readGroup(typed);
  const template = findNamed(entries.npcs, picked ?? group.name);
  const { count } = group;
  const name = group.name || template?.name;
  const {
    named = template?.named ?? count === 1,
    abilities = template?.abilities ?? {},
    characteristics = template?.characteristics ?? {},
    gear = [...(template?.gear ?? []), ...(template?.immunities ?? [])],
  } = changes;
  const outline = [...ranked({ abilities }).map((pair) => pair.join(' ')), ...gear].join(', ');

  return (
    <ActionDialog
      title="Add NPCs"
      action="npc.create"
      input={{ name: name ?? '', count, template: template?.name, named, abilities, characteristics, gear, hidden }}
      submit={count > 1 ? `Add ${count}` : 'Add'}
      onClose={onClose}
    >
      <TextField
        label="Who"
        name="name"
        focusFirst
        placeholder="“Dr Krane”, or “six thugs”"
        hint={count > 1 && `${count} of “${name}”, numbered.`}
        value={typed}
        onChange={setTyped}
      />
      <Select
        label="Template"
        name="template"
        hint={outline || 'Every Ability is at 0.'}
        options={[{ value: '', label: 'None' }, ...entries.npcs.map((one) => one.name)]}
        value={template?.name ?? ''}
        onChange={(chosen) => {
          setPicked(chosen);
          setChanges({});
        }}
      />
      <div>
        <Toggle
          label="Named"
          hint={named ? 'Hits cost Health, as they do a hero.' : 'Unnamed, so one hit takes them out.'}
          value={named}
          onChange={(value) => change({ named: value })}
        />
        <Toggle label="Hidden until I reveal them" value={hidden} onChange={setHidden} />
      </div>
      <Disclosure summary="Abilities, Characteristics and gear">
        <LevelsFields value={abilities} onChange={(value) => change({ abilities: value })} />
        <CharacteristicsFields value={characteristics} onChange={(value) => change({ characteristics: value })} />
        {gear.length > 0 && (
          <Choices
            label="Gear: tap to remove"
            options={gear}
            value={gear}
            onChange={(value) => change({ gear: value })}
          />
        )}
        <Select
          label="Add gear"
          name="gear"
          hideLabel
          placeholder="Add gear…"
          options={[...entries.gear, ...entries.immunities]
            .map((one) => one.name)
            .filter((item) => !gear.includes(item))}
          value={undefined}
          onChange={(item) => change({ gear: [...gear, item] })}
        />
      </Disclosure>
    </ActionDialog>
  );
}
