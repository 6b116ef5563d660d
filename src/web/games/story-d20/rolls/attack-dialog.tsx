import { useState } from 'react';
import { guard } from '../../../../rules/story-d20/attack.ts';
import { whyNotAct } from '../../../../rules/story-d20/hit-points.ts';
import type { Approach, Defence } from '../../../../rules/story-d20/sheet.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { Choice } from '../../../ui/index.ts';
import { type Closable, isKnown, type Known, useOthers, useStory } from '../story.ts';
import { Who } from '../who.tsx';
import { defenceInBrief } from '../words.ts';
import { ApproachFields, attemptOf, ModifierField, stillPossible, whyNotClaim } from './approach-fields.tsx';
import { DefenceFields } from './defence-fields.tsx';
import { usualMeans, withMeans } from './means.ts';
import { MeansField } from './means-field.tsx';
import { usePrimed } from './primed.ts';
import { AttackProspect } from './prospect.tsx';

type Defending = Defence | 'standing' | 'ask';

interface AttackProps extends Closable {
  character: Known;
  /** The weapon or effect that was tapped. */
  means?: Approach;
}

export function AttackDialog({ character, means, onClose }: AttackProps) {
  const { view } = useStory();
  const { primed, clear } = usePrimed(character);
  const others = useOthers(character).filter(({ down }) => !down);
  const foes = others.filter(({ npc }) => npc !== character.npc);
  const [picked, pick] = useState(foes.length === 1 ? foes[0]?.id : undefined);
  const [approach, setApproach] = useState(() =>
    withMeans(character, { effects: primed }, means ?? usualMeans(character, view.numbers.defaultDamage)),
  );
  const [defending, setDefending] = useState<Defending>('standing');

  const target = others.find(({ id }) => id === picked);
  const known = target && isKnown(target) ? target : undefined;
  const defence = known && typeof defending === 'object' ? stillPossible(known, defending) : undefined;
  const fields = { value: approach, onChange: setApproach };
  return (
    <ActionDialog
      title={`${character.name} attacks`}
      action={defending === 'ask' ? 'defence.ask' : 'attack'}
      input={{ character: character.id, target: target?.id, ...stillPossible(character, approach), defence }}
      submit={defending === 'ask' ? 'Ask for a defence' : 'Roll'}
      rolls
      whyNot={(!target && 'Pick whom to attack.') || whyNotClaim(approach) || whyNotAct(character)}
      aside={
        target && <AttackProspect tried={attemptOf(character, approach)} defence={known && guard(known, defence)} />
      }
      onDone={clear}
      onClose={onClose}
    >
      <Who
        label="Target"
        name="target"
        among={others}
        value={picked}
        onChange={(id) => {
          pick(id);
          setDefending('standing');
        }}
      />
      <MeansField character={character} {...fields} />
      <ApproachFields character={character} claim="Trained for this attack" {...fields}>
        <ModifierField {...fields} />
      </ApproachFields>
      {view.me.gm && known && <DefenceChoice target={known} value={defending} onChange={setDefending} />}
    </ActionDialog>
  );
}

function DefenceChoice({
  target,
  value,
  onChange,
}: {
  target: Known;
  value: Defending;
  onChange(value: Defending): void;
}) {
  return (
    <>
      <Choice<'standing' | 'ask' | 'other'>
        label={`${target.name}’s defence`}
        options={[
          { value: 'standing', label: 'As usual', note: defenceInBrief(target).toLowerCase() },
          ...(target.seat ? [{ value: 'ask', label: 'Ask the player' } as const] : []),
          { value: 'other', label: 'Something else' },
        ]}
        value={typeof value === 'object' ? 'other' : value}
        onChange={(chosen) => onChange(chosen === 'other' ? target.defence : chosen)}
      />
      {typeof value === 'object' && (
        <div className="story-indented stack">
          <DefenceFields character={target} value={value} onChange={onChange} />
        </div>
      )}
    </>
  );
}
