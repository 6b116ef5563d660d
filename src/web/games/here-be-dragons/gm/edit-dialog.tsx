import { useState } from 'react';
import { findNamed } from '../../../../common/names.ts';
import { type Characteristics, type Perk, reshape, type Sheet } from '../../../../rules/here-be-dragons/index.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { Button, NumberField, Section, Select, Stepper, Toggle } from '../../../ui/index.ts';
import { ranked, type SheetDialogProps, useGame } from '../campaign.ts';
import type { RollFieldProps } from '../rolls/fields.tsx';
import { CharacteristicsFields, LevelsFields } from './number-fields.tsx';

type Edits = Partial<Omit<Sheet, 'gear' | 'characteristics'> & { characteristics: Partial<Characteristics> }>;

/** Only what the GM touches is sent, so a wound taken while the form is open is not undone. */
export default function EditDialog({ character, onClose }: SheetDialogProps) {
  const [edits, setEdits] = useState<Edits>({});
  const edit = (patch: Edits) => setEdits({ ...edits, ...patch });
  const characteristics = { ...character.characteristics, ...edits.characteristics };
  const { baseHealth = character.baseHealth } = edits;
  const shown = {
    ...reshape(character, { characteristics, baseHealth }),
    abilities: Object.fromEntries(ranked(character)),
    ...edits,
  };
  const number = (name: 'health' | 'baseHealth' | 'dp', label: string) => (
    <NumberField
      label={label}
      name={name}
      min={0}
      value={shown[name]}
      onChange={(value = 0) => edit({ [name]: value })}
    />
  );
  return (
    <ActionDialog
      title={`Edit ${character.name}`}
      action="character.adjust"
      input={{ character: character.id, ...edits }}
      submit="Change"
      whyNot={Object.keys(edits).length === 0 && 'Change something first.'}
      aside={!character.npc && <span className="muted small">The story will show each change.</span>}
      onClose={onClose}
    >
      <div className="hbd-thirds">
        {number('health', 'Health')}
        {number('baseHealth', 'Base Health')}
        {number('dp', 'DP')}
      </div>
      <CharacteristicsFields value={characteristics} onChange={(value) => edit({ characteristics: value })} />
      {character.npc && (
        <Toggle
          label="Named"
          hint="One hit takes out the unnamed."
          value={shown.named}
          onChange={(named) => edit({ named })}
        />
      )}
      <Section title="Abilities">
        <LevelsFields value={shown.abilities} onChange={(abilities) => edit({ abilities })} />
      </Section>
      <Section title="Perks and their modifiers">
        <PerkFields value={shown.perks} onChange={(perks) => edit({ perks })} />
      </Section>
    </ActionDialog>
  );
}

function PerkFields({ value, onChange }: RollFieldProps<readonly Perk[]>) {
  const others = useGame().entries.perks.filter(({ name }) => !findNamed(value, name));
  return (
    <div className="stack tight">
      {value.map((perk, index) => (
        <div key={perk.name} className="hbd-inline spread tight">
          <Stepper
            label={perk.name}
            value={perk.modifier ?? 0}
            onChange={(modifier) => onChange(value.with(index, { ...perk, modifier }))}
          />
          <Button
            kind="quiet"
            small
            icon="close"
            aria-label={`Remove ${perk.name}`}
            onClick={() => onChange(value.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Select
        label="Add a Perk"
        name="perks"
        hideLabel
        placeholder="Add a Perk…"
        options={others.map(({ name }) => name).sort()}
        value={undefined}
        onChange={(name) => onChange([...value, findNamed(others, name) ?? { name }])}
      />
    </div>
  );
}
