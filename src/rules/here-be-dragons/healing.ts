import type { DiceByRole, Sum } from '../../dice/dice.ts';
import {
  type ActionRoll,
  type Attempt,
  characteristicTerm,
  outcomeOf,
  rollAction,
  rollOne,
  succeeds,
} from './rolls.ts';
import { restore, type Sheet } from './sheet.ts';

/** HR9 */
export const HEALING_DIFFICULTY = 10;

export interface Healing extends Attempt {
  readonly patient: Sheet;
  readonly difficulty?: number;
  /** Takes the place of the difficulty. */
  readonly opponent?: Attempt;
}

export interface Healed {
  readonly roll: ActionRoll;
  readonly opposition?: ActionRoll;
  readonly success: boolean;
  /** What a success restores, before the maximum cuts it. */
  readonly amount?: Sum;
  /** The patient's Health afterwards. */
  readonly health: number;
}

/** Rolls the roles `roll`, `opposed roll` if there is any, and `healing` on a success (H18, HR9). */
export function rollHealing(healing: Healing, dice: DiceByRole): Healed {
  const { sheet, ability, patient, opponent, difficulty = HEALING_DIFFICULTY } = healing;
  const roll = rollAction(healing, dice('roll'));
  const opposition = opponent && rollAction(opponent, dice('opposed roll'));
  const success = opposition ? outcomeOf(roll, opposition) === 'win' : succeeds(roll, difficulty) === true;
  const amount = success ? rollOne(6, [characteristicTerm(sheet, ability)], dice('healing')) : undefined;
  return { roll, opposition, success, amount, health: restore(patient, amount?.total ?? 0).health };
}
