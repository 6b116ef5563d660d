import type { DiceByRole, Sum, Term } from '../../dice/dice.ts';
import { type Gear, reductions } from './gear.ts';
import {
  type ActionRoll,
  type Attempt,
  addTerm,
  addTerms,
  characteristicTerm,
  type Outcome,
  outcomeOf,
  rollAction,
  rollOne,
} from './rolls.ts';

/** A defender, with the Ability that they defend with. */
export interface Target extends Attempt {
  readonly id: string;
  /** How many extra attackers gang up on them. */
  readonly gang?: number;
}

export interface Attack<Defender extends Target = Target> extends Attempt {
  readonly weapon?: Gear;
  /** The weapon's, if left out. */
  readonly damageType?: string;
  readonly targets: readonly Defender[];
}

/** How an attack went against one target. */
export interface Blow<Defender extends Target = Target> {
  readonly target: Defender;
  /** The attack roll, with the bonus for ganging up on this target. */
  readonly attack: ActionRoll;
  readonly defence: ActionRoll;
  /** Only a win is a hit (HR5). */
  readonly outcome: Outcome;
  /** The damage roll, if a named target was hit. */
  damage?: Sum;
  /** The same, less what Immunity, armour and shield stopped. */
  taken?: Sum;
  /** The target's Health afterwards. */
  health: number;
}

/** H14 */
export function spreadPenalty(targets: number): number {
  return 2 - 2 * Math.max(1, targets);
}

/** H15 */
export function gangBonus(extraAttackers: number): number {
  return 2 * extraAttackers;
}

export function gangedUp(roll: ActionRoll, extraAttackers = 0): ActionRoll {
  return extraAttackers > 0 ? addTerm(roll, { label: 'ganging up', value: gangBonus(extraAttackers) }) : roll;
}

/** H13 */
function damageTerms({ sheet, ability, weapon }: Attack): Term[] {
  const strength = characteristicTerm(sheet, ability);
  return weapon ? [strength, { label: weapon.name, value: weapon.bonus ?? 0 }] : [strength];
}

function land(attack: Attack, blow: Blow, dice: DiceByRole): void {
  const { id, sheet } = blow.target;
  if (!sheet.named) {
    blow.health = 0;
    return;
  }
  blow.damage = rollOne(6, damageTerms(attack), dice(`damage:${id}`));
  const type = attack.damageType ?? attack.weapon?.damageType;
  blow.taken = addTerms(blow.damage, reductions(sheet.gear, blow.damage.total, type));
  blow.health = Math.max(0, sheet.health - blow.taken.total);
}

/** The one roll that every target defends against (HR6). */
export function rollToHit(attacker: Attempt, targets: number, dice: DiceByRole): ActionRoll {
  const roll = rollAction(attacker, dice('attack'));
  return targets > 1 ? addTerm(roll, { label: `${targets} targets`, value: spreadPenalty(targets) }) : roll;
}

/** Rolls the role `defence:<id>` for each target, then `damage:<id>` for each named one that is hit (H12, HR6). */
export function rollBlows<Defender extends Target>(
  attack: Attack<Defender>,
  roll: ActionRoll,
  dice: DiceByRole,
): Blow<Defender>[] {
  const blows = attack.targets.map((target): Blow<Defender> => {
    const ganged = gangedUp(roll, target.gang);
    const defence = rollAction(target, dice(`defence:${target.id}`));
    const outcome = outcomeOf(ganged, defence);
    return {
      target,
      attack: ganged,
      defence,
      outcome,
      damage: undefined,
      taken: undefined,
      health: target.sheet.health,
    };
  });
  for (const blow of blows) if (blow.outcome === 'win') land(attack, blow, dice);
  return blows;
}

export function rollAttack<Defender extends Target>(attack: Attack<Defender>, dice: DiceByRole) {
  const roll = rollToHit(attack, attack.targets.length, dice);
  return { roll, blows: rollBlows(attack, roll, dice) };
}
