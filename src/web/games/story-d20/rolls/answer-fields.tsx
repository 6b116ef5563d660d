import { useEffect } from 'react';
import { listed } from '../../../../common/words.ts';
import { guard } from '../../../../rules/story-d20/attack.ts';
import { chanceToHit } from '../../../../rules/story-d20/chances.ts';
import type { Approach, Defence } from '../../../../rules/story-d20/sheet.ts';
import type { PromptView } from '../../../../table/prompts/prompt.ts';
import { Chance } from '../../../ui/index.ts';
import type { FieldsProps } from '../../game-page.ts';
import { type Anyone, isKnown, type Known, useStory } from '../story.ts';
import { ApproachFields, attemptOf, ItemField, stillPossible } from './approach-fields.tsx';
import { DefenceFields } from './defence-fields.tsx';
import { usePrimed } from './primed.ts';
import { CheckProspect, flat } from './prospect.tsx';

type Answering<Who> = FieldsProps & { character: Who; answer: PromptView['answers'][number] };

export function AnswerFields({ character, ...props }: Answering<Anyone>) {
  if (!isKnown(character)) return null;
  return props.answer.type === 'check' ? (
    <CalledCheck character={character} {...props} />
  ) : (
    <AskedDefence character={character} {...props} />
  );
}

function CalledCheck({ character, answer, value, onChange }: Answering<Known>) {
  const called: Approach & { difficulty?: number } = answer.input;
  const chosen: Approach = value;
  const { primed, clear } = usePrimed(character);
  useEffect(() => {
    if (primed.length === 0) return;
    onChange({ ...value, effects: primed });
    clear();
  });

  const both = (kind: 'advantage' | 'disadvantage') => [...(called[kind] ?? []), ...(chosen[kind] ?? [])];
  const whole = { ...chosen, ...called, advantage: both('advantage'), disadvantage: both('disadvantage') };
  const fields = { value: chosen, onChange: (changed: Approach) => onChange({ ...changed }) };
  return (
    <>
      <CheckProspect tried={attemptOf(character, whole)} difficulty={called.difficulty} />
      {(['advantage', 'disadvantage'] as const).map(
        (kind) =>
          called[kind] && (
            <p key={kind} className="notice">
              The GM gives you {kind}: {listed(called[kind])}
            </p>
          ),
      )}
      <ApproachFields character={character} {...fields}>
        {character.items.length > 0 && <ItemField label="Using" character={character} {...fields} />}
      </ApproachFields>
    </>
  );
}

function AskedDefence({ character, value, onChange }: Answering<Known>) {
  const { proficiency } = useStory().view.numbers;
  const { defence = character.defence }: { defence?: Defence } = value;
  const guarded = guard(character, stillPossible(character, defence));
  return (
    <>
      <output>
        <Chance value={1 - chanceToHit(flat(proficiency), guarded)}>to stop a trained attacker</Chance>
      </output>
      <DefenceFields character={character} value={defence} onChange={(changed) => onChange({ defence: changed })} />
    </>
  );
}
