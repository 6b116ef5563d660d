import type { Approach, Defence } from '../../../../rules/story-d20/sheet.ts';
import { Disclosure } from '../../../ui/index.ts';
import type { FieldsProps } from '../../game-page.ts';
import { ApproachFields, ModifierField } from '../rolls/approach-fields.tsx';
import { DefenceFields } from '../rolls/defence-fields.tsx';
import { DifficultyField } from '../rolls/difficulty-field.tsx';
import { isKnown, useStory } from '../story.ts';

type Rolled = Approach & { character?: string; target?: string; difficulty?: number; defence?: Defence };

export default function AmendFields({ type, value, onChange }: FieldsProps & { type: string }) {
  const cast = useStory().view.characters.filter(isKnown);
  const roll: Rolled = value;
  const [roller, target] = [roll.character, roll.target].map((wanted) => cast.find(({ id }) => id === wanted));
  const fields = { value: roll, onChange: (changed: Approach) => onChange({ ...changed }) };
  return (
    <>
      {type === 'check' && (
        <DifficultyField value={roll.difficulty} onChange={(difficulty) => onChange({ ...value, difficulty })} />
      )}
      {roller && (
        <ApproachFields character={roller} claim="Proficiency applies" {...fields}>
          <ModifierField {...fields} />
        </ApproachFields>
      )}
      {target && (
        <Disclosure summary={`${target.name}’s defence`}>
          <DefenceFields
            character={target}
            value={roll.defence ?? target.defence}
            onChange={(defence) => onChange({ ...value, defence })}
          />
        </Disclosure>
      )}
    </>
  );
}
