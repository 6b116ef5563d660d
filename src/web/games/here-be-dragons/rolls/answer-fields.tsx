import { type Ability, bestOf, chanceOfSuccess, levelOf, whyNotUse } from '../../../../rules/here-be-dragons/index.ts';
import type { PromptView } from '../../../../table/prompts/prompt.ts';
import { Chance, Choice, Disclosure } from '../../../ui/index.ts';
import type { FieldsProps } from '../../game-page.ts';
import { type Anyone, isKnown, useGame } from '../campaign.ts';
import { bonusOf, fits, PerksField, type Roll } from './fields.tsx';

/** What a prompt tells of the roll that it asks for. A defence has the attack's `total` and the fitting `abilities`. */
interface Asked extends Roll {
  readonly total?: number;
  readonly abilities?: readonly string[];
}

export default function AnswerFields({
  character,
  answer,
  value,
  onChange,
}: FieldsProps & { character: Anyone; answer: PromptView['answers'][number] }) {
  const { abilityNamed } = useGame();
  if (!isKnown(character)) return null;
  const asked: Asked = answer.input;
  const chosen: Roll = value;
  const defences: Ability[] = asked.abilities?.map(abilityNamed) ?? [];
  const ability = chosen.ability ?? asked.ability ?? bestOf(character, defences)?.name;
  const perks = [...(asked.perks ?? []), ...(chosen.perks ?? [])];
  const perkFields = {
    character,
    value: { ability, perks: chosen.perks },
    onChange: (roll: Roll) => onChange({ ...value, perks: roll.perks }),
  };
  // A drawn attack misses, so its total is the difficulty of the defence.
  const difficulty = asked.total ?? asked.difficulty;
  return (
    <>
      {defences.length > 0 && (
        <Choice
          label="Defend with"
          name="ability"
          options={defences.map((one) => ({
            value: one.name,
            label: one.name,
            note: levelOf(character, one.name),
            whyNot: whyNotUse(character, one),
          }))}
          value={ability}
          onChange={(name) => onChange({ ...value, ability: name, perks: undefined })}
        />
      )}
      <PerksField {...perkFields} only="fitting" />
      {!character.perks.every((perk) => fits(perk, ability)) && (
        <Disclosure summary="Other Perks">
          <PerksField {...perkFields} only="other" />
        </Disclosure>
      )}
      {difficulty !== undefined && ability && (
        <Chance value={chanceOfSuccess(bonusOf(character, { ability, perks, modifier: asked.modifier }), difficulty)}>
          to succeed
        </Chance>
      )}
    </>
  );
}
