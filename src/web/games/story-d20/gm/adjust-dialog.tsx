import { useState } from 'react';
import { ActionDialog } from '../../../actions/index.ts';
import { Choices, NumberField, TextField } from '../../../ui/index.ts';
import { type Closable, type Known, useStory } from '../story.ts';

const NUMBERS = [
  ['hitPoints', 'Hit points'],
  ['maxHitPoints', 'Maximum hit points'],
  ['hitDie', 'Sides of the hit die'],
  ['proficiency', 'Proficiency'],
  ['maxItems', 'Item slots'],
  ['maxLanguages', 'Language limit'],
  ['advances', 'Advances to spend'],
] as const;

/** Sends only what was touched, so that play which goes on meanwhile is not overwritten. */
export default function AdjustDialog({ character, onClose }: Closable & { character: Known }) {
  const { view, content } = useStory();
  const [changes, setChanges] = useState<Partial<Known>>({});
  const shown = { ...character, ...changes };
  const languages = new Set([...content.entries.languages.map(({ name }) => name), ...character.languages]);
  return (
    <ActionDialog
      title={`Edit ${character.name}`}
      action="character.adjust"
      input={{ character: character.id, ...changes, damage: changes.damage === '' ? null : changes.damage }}
      submit="Change"
      onClose={onClose}
    >
      <div className="columns">
        {NUMBERS.map(([name, label]) => (
          <NumberField
            key={name}
            label={label}
            name={name}
            value={shown[name]}
            onChange={(value) => setChanges({ ...changes, [name]: value })}
          />
        ))}
        <TextField
          label="Unarmed damage"
          name="damage"
          placeholder={view.numbers.defaultDamage}
          autoCapitalize="none"
          value={shown.damage ?? ''}
          onChange={(damage) => setChanges({ ...changes, damage })}
        />
      </div>
      <Choices
        label="Languages"
        name="languages"
        options={[...languages]}
        value={shown.languages}
        onChange={(chosen) => setChanges({ ...changes, languages: chosen })}
      />
    </ActionDialog>
  );
}
