import {
  CHARACTERISTIC_NAMES,
  CHARACTERISTICS,
  type Characteristics,
  type Sheet,
} from '../../../../rules/here-be-dragons/index.ts';
import { NumberField, Select, Stepper } from '../../../ui/index.ts';
import { useGame } from '../campaign.ts';
import type { RollFieldProps } from '../rolls/fields.tsx';

export function CharacteristicsFields({ value, onChange }: RollFieldProps<Partial<Characteristics>>) {
  return (
    <div className="hbd-thirds">
      {CHARACTERISTICS.map((key) => (
        <NumberField
          key={key}
          label={CHARACTERISTIC_NAMES[key]}
          name={key === 'body' ? 'characteristics' : undefined}
          min={0}
          value={value[key] ?? 0}
          onChange={(level = 0) => onChange({ ...value, [key]: level })}
        />
      ))}
    </div>
  );
}

export function LevelsFields({ value, onChange }: RollFieldProps<Sheet['abilities']>) {
  const others = useGame()
    .entries.abilities.map(({ name }) => name)
    .filter((name) => !Object.hasOwn(value, name));
  return (
    <div className="hbd-inline stack tight">
      {Object.entries(value).map(([name, level]) => (
        <Stepper
          key={name}
          label={name}
          min={0}
          value={level}
          onChange={(changed) => onChange({ ...value, [name]: changed })}
        />
      ))}
      <Select
        label="Add an Ability"
        name="abilities"
        hideLabel
        placeholder="Add an Ability…"
        options={others.sort()}
        value={undefined}
        onChange={(name) => onChange({ ...value, [name]: 1 })}
      />
    </div>
  );
}
