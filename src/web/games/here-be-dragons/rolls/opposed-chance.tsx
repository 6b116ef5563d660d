import { bestDefence, chancesOpposed, levelOf } from '../../../../rules/here-be-dragons/index.ts';
import { Chance } from '../../../ui/index.ts';
import { type Anyone, isKnown, useGame } from '../campaign.ts';

interface OpposedChanceProps {
  bonus: number;
  /** The Ability that is rolled. */
  ability: string;
  opponent: Anyone;
  /** The opponent's Ability, if not their best defence. */
  defence?: string;
  defenceModifier?: number;
  /** "to beat" */
  goal: string;
}

/** An expert's level, as a player's guess at the worst that an unknown opponent may have. */
const EXPERT = 5;

/** The chance of winning an opposed roll, from only what this seat may see. */
export function OpposedChance({ bonus, ability, opponent, defence, defenceModifier = 0, goal }: OpposedChanceProps) {
  const { entries, abilityNamed } = useGame();
  const against = (level: number) => chancesOpposed(bonus, level + defenceModifier).win;
  if (!isKnown(opponent)) {
    return (
      <span className="small">
        <Chance value={against(0)}>{goal} a novice,</Chance> <br />
        <Chance value={against(EXPERT)}>an expert</Chance>
      </span>
    );
  }
  const rolled = defence ?? bestDefence(opponent, abilityNamed(ability), entries.abilities).name;
  return (
    <span>
      <Chance value={against(levelOf(opponent, rolled))} /> {goal} {opponent.name}
    </span>
  );
}
