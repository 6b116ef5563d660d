import { refuse } from '../../common/refusal.ts';
import type { DiceByRole, Sum } from '../../dice/dice.ts';
import type { Expression } from '../../dice/expression.ts';
import { parse } from '../../dice/parse.ts';
import { type Rolled, rollExpression } from '../../dice/roll.ts';
import { type Attempt, attempt, rollAttempt } from './check.ts';
import { invoked, notationOf } from './features.ts';
import { rollWear, type Wear } from './items.ts';
import type { Approach, Defence, Sheet } from './sheet.ts';
import { DEFAULT_DAMAGE } from './starting-numbers.ts';

type Fighting = Pick<Sheet, 'proficiency' | 'features' | 'items' | 'defence' | 'damage'>;

/** An attack with everything decided but the dice. */
export interface Strike {
  readonly attempt: Attempt;
  readonly damage: Expression;
  /** The name of the effect or weapon that it is made with. */
  readonly means: string | undefined;
}

export interface AttackRoll {
  readonly attack: Sum;
  readonly defence: Sum;
  readonly hit: boolean;
  /** Rolled only on a hit. */
  readonly damage: Rolled | undefined;
  readonly attackWear: Wear | undefined;
  readonly defenceWear: Wear | undefined;
}

/** A hit deals the invoked effect's damage, else the weapon's, else the default. Proficiency adds none (SR4). */
export function strike(sheet: Fighting, approach: Approach = {}, defaultDamage = DEFAULT_DAMAGE): Strike {
  const [effect, second] = invoked(sheet, approach.effects).filter(({ kind }) => kind === 'damage');
  if (effect && second) {
    refuse(
      'two-damage-effects',
      `An attack deals one lot of damage. Pick ${effect.name} or ${second.name}.`,
      'effects',
    );
  }
  const tried = attempt(sheet, approach);
  const notation = (effect && notationOf(effect)) ?? tried.item?.damage ?? sheet.damage ?? defaultDamage;
  return { attempt: tried, damage: parse(notation), means: (effect ?? tried.item)?.name };
}

/** Dodging and absorbing are the same roll, but only absorbing uses an item (S7, SR3). */
export function guard(sheet: Fighting, defence: Defence = sheet.defence): Attempt {
  return attempt(sheet, defence.style === 'absorb' ? defence : { ...defence, item: undefined });
}

/** Opposed d20s, where a tie misses (SR3). The roles are rolled in the order that they appear here. */
export function rollAttack(blow: Strike, guarded: Attempt, dice: DiceByRole): AttackRoll {
  const attack = rollAttempt(blow.attempt, dice('attack'));
  const defence = rollAttempt(guarded, dice('defence'));
  const hit = attack.total > defence.total;
  return {
    attack,
    defence,
    hit,
    damage: hit ? rollExpression(blow.damage, dice('damage')) : undefined,
    attackWear: rollWear(blow.attempt.item, dice('attack-item')),
    defenceWear: rollWear(guarded.item, dice('defence-item')),
  };
}
