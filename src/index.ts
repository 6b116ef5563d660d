import { describeExpression } from './dice/describe.ts';
import { parse } from './dice/parse.ts';
import { type Rolled, rollExpression } from './dice/roll.ts';
import { enteredDice, secureDice, seededDice } from './dice/sources.ts';
import { type Distribution, distributionOf } from './odds/distribution.ts';

export { type Refusal, Refused } from './common/refusal.ts';
export type { Dice, DiceByRole, Die, Sides, Sum, Term } from './dice/dice.ts';
export { explainRolled, explainSum } from './dice/explain.ts';
export type { NotationRefusal } from './dice/expression.ts';
export { type Comparison, compare, type Outcome } from './odds/distribution.ts';
export { type FightResult, type Forecast, type ForecastOptions, forecast, type Matchup } from './odds/forecast.ts';
export { type Distribution, enteredDice, type Rolled, secureDice, seededDice };

export interface RollOptions {
  /** Faces read off real dice. They are used first, and the rest are rolled. */
  readonly dice?: readonly number[];
  /** Makes the roll repeatable. Without one, the dice are cryptographically secure. */
  readonly seed?: number;
}

/** Rolls dice notation such as `4d6kh3+2`. Throws a `Refused` that says what is wrong with bad input. */
export function roll(notation: string, options?: RollOptions): Rolled {
  const expression = parse(notation);
  const source = options?.seed === undefined ? secureDice : seededDice(options.seed);
  if (!options?.dice) return rollExpression(expression, source);
  const entered = enteredDice(options.dice, source);
  const rolled = rollExpression(expression, entered);
  entered.finish();
  return rolled;
}

/** Computes the chance of every total of dice notation. Throws a `Refused` that suggests what works if it cannot. */
export function odds(notation: string): Distribution {
  return distributionOf(parse(notation));
}

/** Says in words how dice notation is read. */
export function describe(notation: string): string {
  return describeExpression(parse(notation));
}
