import { gearInWords } from '../../../../rules/here-be-dragons/index.ts';
import { NumberField, Select, TextField } from '../../../ui/index.ts';
import { type SheetProps, useGame } from '../campaign.ts';
import { AbilityField, type Roll, type RollFieldProps } from '../rolls/fields.tsx';

export interface Attack extends Roll {
  readonly weapon?: string;
  readonly damageType?: string;
  readonly gang?: number;
  readonly defence?: string;
  readonly defenceModifier?: number;
}

export function WeaponField<Value extends Attack>({ character, value, onChange }: RollFieldProps<Value> & SheetProps) {
  const weapons = character.gear.filter(({ kind }) => kind === 'weapon');
  return (
    <Select
      label="Weapon"
      name="weapon"
      options={[{ value: '', label: 'None' }, ...weapons.map((one) => ({ value: one.name, label: gearInWords(one) }))]}
      value={value.weapon ?? ''}
      onChange={(weapon) => onChange({ ...value, weapon: weapon || undefined })}
    />
  );
}

/** What the rules settle by themselves unless someone says otherwise. */
export function FinePoints<Value extends Attack>({ value, onChange }: RollFieldProps<Value>) {
  const { gm, entries } = useGame();
  const change = (patch: Attack) => onChange({ ...value, ...patch });
  return (
    <div className="columns">
      <NumberField
        label="Extra attackers"
        name="gang"
        min={0}
        placeholder="As it stands"
        value={value.gang}
        onChange={(gang) => change({ gang })}
      />
      <TextField
        label="Type of damage"
        name="damageType"
        placeholder="The weapon’s"
        suggestions={[...new Set(entries.immunities.map(({ to }) => to))]}
        value={value.damageType ?? ''}
        onChange={(typed) => change({ damageType: typed || undefined })}
      />
      {gm && (
        <>
          <AbilityField
            label="Defence"
            name="defence"
            unset="Their best"
            value={value.defence}
            onChange={(defence) => change({ defence })}
          />
          <NumberField
            label="Defence’s modifier"
            name="defenceModifier"
            value={value.defenceModifier}
            onChange={(defenceModifier) => change({ defenceModifier })}
          />
        </>
      )}
    </div>
  );
}
