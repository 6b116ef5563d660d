import type { FieldsProps } from '../../game-page.ts';
import { isKnown, useGame } from '../campaign.ts';
import { FinePoints, WeaponField } from '../fight/attack-fields.tsx';
import { AbilityField, DifficultyField, ExactDifficultyField, ModifierField, PerksField } from '../rolls/fields.tsx';
import type { Opposition } from '../rolls/opposition-fields.tsx';

interface Amended {
  readonly character?: string;
  readonly ability?: string;
  readonly against?: Opposition;
  /** In a defence: the attack that it answers. */
  readonly attack?: { readonly targets: readonly string[] };
}

export default function AmendFields({ type, ...fields }: FieldsProps & { type: string }) {
  const { characterWith } = useGame();
  const { value, onChange } = fields;
  const { ability, against, attack, character: id }: Amended = value;
  const character = characterWith(id ?? attack?.targets[0]);
  if (!character || !isKnown(character)) return <p className="muted">The character who made this roll is gone.</p>;
  return (
    <>
      <AbilityField
        label="Ability"
        name="ability"
        of={character}
        unset={attack && 'Their best defence'}
        value={ability}
        onChange={(name) => onChange({ ...value, ability: name })}
      />
      {type === 'attack' && <WeaponField {...fields} character={character} />}
      {(type === 'check' || (type === 'heal' && !against)) && (
        <>
          <DifficultyField {...fields} none={type === 'check' ? 'None' : 'The usual'} />
          <ExactDifficultyField {...fields} />
        </>
      )}
      {type === 'contest' && against && (
        <AbilityField
          label="The opponent’s Ability"
          name="against"
          of={characterWith(against.character)}
          unset="Their best defence"
          value={against.ability}
          onChange={(name) => onChange({ ...value, against: { ...against, ability: name } })}
        />
      )}
      <PerksField {...fields} character={character} />
      {!attack && <ModifierField {...fields} />}
      {type === 'attack' && <FinePoints {...fields} />}
    </>
  );
}
