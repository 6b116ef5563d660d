import { Select } from '../../../ui/index.ts';
import { type Anyone, optionOf, useGame } from '../campaign.ts';
import { AbilityField, type RollFieldProps } from './fields.tsx';

export interface Opposition {
  readonly character: string;
  readonly ability?: string;
}

/** Who opposes a roll, if anyone, and with what. */
export function OppositionFields({
  roller,
  value,
  onChange,
}: RollFieldProps<Opposition | undefined> & { roller: Anyone }) {
  const { cast, characterWith } = useGame();
  return (
    <>
      <Select
        label="Opposed by"
        name="against"
        options={[{ value: '', label: 'Nobody' }, ...cast.filter(({ id }) => id !== roller.id).map(optionOf)]}
        value={value?.character ?? ''}
        onChange={(character) => onChange(character ? { ...value, character } : undefined)}
      />
      {value && (
        <AbilityField
          label="Their Ability"
          name="against.ability"
          of={characterWith(value.character)}
          unset="Their best defence"
          value={value.ability}
          onChange={(ability) => onChange({ ...value, ability })}
        />
      )}
    </>
  );
}
