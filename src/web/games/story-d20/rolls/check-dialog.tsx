import { useState } from 'react';
import { whyNotAct } from '../../../../rules/story-d20/hit-points.ts';
import type { Approach } from '../../../../rules/story-d20/sheet.ts';
import { ActionDialog, type Secret, SecretChoice } from '../../../actions/index.ts';
import { TextField } from '../../../ui/index.ts';
import type { Closable, Known } from '../story.ts';
import { ApproachFields, attemptOf, ItemField, ModifierField, stillPossible, whyNotClaim } from './approach-fields.tsx';
import { DifficultyField } from './difficulty-field.tsx';
import { usePrimed } from './primed.ts';
import { CheckProspect } from './prospect.tsx';

interface CheckProps extends Closable {
  character: Known;
  /** The check settles whether the character has some everyday thing (S16). */
  rummaging?: boolean;
}

export function CheckDialog({ character, rummaging, onClose }: CheckProps) {
  const { primed, clear } = usePrimed(character);
  const [approach, setApproach] = useState<Approach>({ effects: primed });
  const [subject, setSubject] = useState('');
  const [difficulty, setDifficulty] = useState<number>();
  const [secret, setSecret] = useState<Secret>();
  const tried = attemptOf(character, approach);
  const fields = { value: approach, onChange: setApproach };
  const about = rummaging ? `Do I have ${subject.trim().replace(/\?+$/, '')}?` : subject || undefined;
  return (
    <ActionDialog
      title={rummaging ? 'Do I have…?' : `${character.name} makes a check`}
      action="check"
      input={{ character: character.id, ...stillPossible(character, approach), about, difficulty, secret }}
      submit="Roll"
      rolls
      whyNot={
        (rummaging && !subject.trim() && 'Say what you are looking for.') ||
        whyNotClaim(approach) ||
        whyNotAct(character)
      }
      aside={<CheckProspect tried={tried} difficulty={difficulty} />}
      onDone={clear}
      onClose={onClose}
    >
      <TextField
        label={rummaging ? 'What do you hope to find?' : 'What are you trying? (optional)'}
        name="about"
        placeholder={rummaging ? 'a stub of candle' : 'to talk my way past the guard'}
        maxLength={400}
        focusFirst={rummaging}
        value={subject}
        onChange={setSubject}
      />
      <DifficultyField tried={tried} value={difficulty} onChange={setDifficulty} />
      <ApproachFields character={character} {...fields}>
        <ModifierField {...fields} />
        {!rummaging && <ItemField label="Using" character={character} {...fields} />}
        <SecretChoice value={secret} onChange={setSecret} />
      </ApproachFields>
    </ActionDialog>
  );
}
