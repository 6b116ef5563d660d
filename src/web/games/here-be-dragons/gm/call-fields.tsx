import { chanceOfSuccess, levelOf, whyNotUse } from '../../../../rules/here-be-dragons/index.ts';
import { Chance, Disclosure, TextField, Toggle } from '../../../ui/index.ts';
import type { FieldsProps } from '../../game-page.ts';
import { type Anyone, isKnown, useGame } from '../campaign.ts';
import {
  AbilityField,
  bonusOf,
  DifficultyField,
  ExactDifficultyField,
  ModifierField,
  type Roll,
} from '../rolls/fields.tsx';

export default function CallFields({ characters, ...fields }: FieldsProps & { characters: readonly Anyone[] }) {
  const { abilityNamed } = useGame();
  const { value, onChange } = fields;
  const check: Roll & { reason?: string; secret?: unknown } = value;
  const { ability, difficulty } = check;
  return (
    <>
      <AbilityField
        label="Ability"
        name="ability"
        value={ability}
        onChange={(name) => onChange({ ...value, ability: name })}
      />
      <DifficultyField {...fields} none="I will judge" />
      {ability && (
        <ul className="ledger" aria-label="Their chances">
          {characters.filter(isKnown).map((character) => (
            <li key={character.id} className="spread">
              <span>
                {character.name} <span className="muted small">level {levelOf(character, ability)}</span>
              </span>
              {whyNotUse(character, abilityNamed(ability)) ? (
                <span className="muted small">untrained, so cannot roll</span>
              ) : (
                difficulty !== undefined && <Chance value={chanceOfSuccess(bonusOf(character, check), difficulty)} />
              )}
            </li>
          ))}
        </ul>
      )}
      <Disclosure summary="Reason, modifier, secrecy">
        <div className="columns">
          <ExactDifficultyField {...fields} />
          <TextField
            label="What for"
            name="reason"
            value={check.reason ?? ''}
            onChange={(reason) => onChange({ ...value, reason: reason || undefined })}
          />
        </div>
        <ModifierField {...fields} />
        <Toggle
          label="Only I see the rolls"
          value={!!check.secret}
          onChange={(on) => onChange({ ...value, secret: on ? 'gm' : undefined })}
        />
      </Disclosure>
    </>
  );
}
