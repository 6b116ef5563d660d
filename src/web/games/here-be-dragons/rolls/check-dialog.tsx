import { useState } from 'react';
import { type Ability, chanceOfSuccess, levelOf, whyNotAct } from '../../../../rules/here-be-dragons/index.ts';
import { ActionDialog, type Secret, SecretChoice } from '../../../actions/index.ts';
import { Chance, Disclosure, TextField } from '../../../ui/index.ts';
import { type SheetDialogProps, useGame } from '../campaign.ts';
import { bonusOf, DifficultyField, ExactDifficultyField, ModifierField, PerksField, type Roll } from './fields.tsx';
import { OpposedChance } from './opposed-chance.tsx';
import { type Opposition, OppositionFields } from './opposition-fields.tsx';

/** A check or, once an opponent is named, a contest. */
export function CheckDialog({ character, ability, onClose }: SheetDialogProps & { ability: Ability }) {
  const { characterWith } = useGame();
  const [roll, setRoll] = useState<Roll>({ ability: ability.name });
  const [against, setAgainst] = useState<Opposition>();
  const [secret, setSecret] = useState<Secret>();
  const [reason, setReason] = useState('');
  const fields = { value: roll, onChange: setRoll };
  const { difficulty, ...attempt } = roll;
  const bonus = bonusOf(character, roll);
  const opponent = characterWith(against?.character);
  const chance = opponent ? (
    <OpposedChance bonus={bonus} ability={ability.name} opponent={opponent} defence={against?.ability} goal="to beat" />
  ) : (
    difficulty !== undefined && <Chance value={chanceOfSuccess(bonus, difficulty)}>to succeed</Chance>
  );
  return (
    <ActionDialog
      title={`${ability.name} ${levelOf(character, ability.name)}`}
      action={against ? 'contest' : 'check'}
      input={{
        character: character.id,
        ...attempt,
        secret,
        ...(against ? { against } : { difficulty, reason: reason || undefined }),
      }}
      submit="Roll"
      rolls
      whyNot={whyNotAct(character, character.name)}
      aside={chance}
      onClose={onClose}
    >
      {ability.text && <p className="muted">{ability.text}</p>}
      {!against && <DifficultyField {...fields} bonus={bonus} none="The GM judges" />}
      <PerksField {...fields} character={character} only="fitting" />
      <Disclosure summary="Opponent, modifier, secrecy">
        <OppositionFields roller={character} value={against} onChange={setAgainst} />
        <ModifierField {...fields} />
        <PerksField {...fields} character={character} only="other" />
        {!against && (
          <div className="columns">
            <ExactDifficultyField {...fields} />
            <TextField label="What for" name="reason" value={reason} onChange={setReason} />
          </div>
        )}
        <SecretChoice value={secret} onChange={setSecret} />
      </Disclosure>
    </ActionDialog>
  );
}
