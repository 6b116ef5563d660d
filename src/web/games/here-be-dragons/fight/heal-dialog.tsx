import { useState } from 'react';
import { bestOf, chanceOfSuccess, HEALING_DIFFICULTY } from '../../../../rules/here-be-dragons/index.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { useSeatDraft } from '../../../campaign/drafts.ts';
import { Chance, Disclosure, Toggle } from '../../../ui/index.ts';
import { isKnown, type SheetDialogProps, useGame } from '../campaign.ts';
import { AbilityField, bonusOf, ExactDifficultyField, ModifierField, PerksField, type Roll } from '../rolls/fields.tsx';
import { OpposedChance } from '../rolls/opposed-chance.tsx';
import { type Opposition, OppositionFields } from '../rolls/opposition-fields.tsx';
import { bandInWords } from '../sheet/summary.tsx';
import { TargetField } from './target-field.tsx';

export default function HealDialog({ character, onClose }: SheetDialogProps) {
  const { cast, entries, fightOf, characterWith } = useGame();
  const hurt = cast.filter(({ band }) => band !== 'unhurt');
  const friends = hurt.filter(({ npc }) => npc === character.npc).toSorted((one, other) => +other.down - +one.down);
  const usual = bestOf(
    character,
    entries.abilities.filter(({ heals }) => heals),
  );
  const [roll, setRoll] = useState<Roll>({ ability: usual?.name, difficulty: HEALING_DIFFICULTY });
  const [target, setTarget] = useState(friends[0]?.id);
  const [against, setAgainst] = useState<Opposition>();
  const [endTurn, setEndTurn] = useSeatDraft('hbd-end-turn', true);
  const fields = { value: roll, onChange: setRoll };
  const isUp = fightOf(character)?.up.includes(character.id) ?? false;
  const bonus = bonusOf(character, roll);
  const opponent = characterWith(against?.character);
  const { ability, difficulty = HEALING_DIFFICULTY } = roll;
  const chance = opponent ? (
    <OpposedChance
      bonus={bonus}
      ability={ability ?? ''}
      opponent={opponent}
      defence={against?.ability}
      goal="to beat"
    />
  ) : (
    <Chance value={chanceOfSuccess(bonus, difficulty)}>against {difficulty}</Chance>
  );
  return (
    <ActionDialog
      title={`${character.name} heals`}
      action="heal"
      input={{ character: character.id, ...roll, target, against, endTurn: isUp && endTurn }}
      submit="Roll"
      rolls
      whyNot={(!target && 'Pick a patient.') || (!ability && 'Choose an Ability.')}
      aside={ability && chance}
      onClose={onClose}
    >
      <TargetField
        label="Patient"
        name="target"
        likely={friends}
        all={hurt}
        noteOn={(one) => (isKnown(one) ? `${one.health}/${one.maxHealth}` : bandInWords(one))}
        value={target ? [target] : []}
        onChange={(picked) => setTarget(picked.at(-1))}
      />
      <AbilityField
        label="With"
        name="ability"
        of={character}
        value={ability}
        onChange={(name) => setRoll({ ...roll, ability: name, perks: undefined })}
      />
      {!usual && (
        <p className="muted small">{character.name} has no healing Ability. Ask the GM whether another one fits.</p>
      )}
      <PerksField {...fields} character={character} only="fitting" />
      <Disclosure summary="Difficulty, opponent, modifier">
        {!against && <ExactDifficultyField {...fields} />}
        <OppositionFields roller={character} value={against} onChange={setAgainst} />
        <ModifierField {...fields} />
        <PerksField {...fields} character={character} only="other" />
      </Disclosure>
      {isUp && <Toggle label="Then end the turn" value={endTurn} onChange={setEndTurn} />}
    </ActionDialog>
  );
}
