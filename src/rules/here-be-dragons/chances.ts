import { parse } from '../../dice/parse.ts';
import { type Comparison, compare, Distribution, distributionOf } from '../../odds/distribution.ts';

// A `bonus` is all that is added to the dice: the Ability's level and every modifier.

const FUMBLE = 1 / 100;

let withoutFumble: Distribution | undefined;

/** The dice of an action roll, less the Fumble, which is the only way for them to total 2. */
function soundRolls(): Distribution {
  withoutFumble ??= new Distribution(distributionOf(parse('2d10!')).distribution.filter(([total]) => total > 2));
  return withoutFumble;
}

/** The chance of meeting a difficulty, with a Fumble failing whatever its total (HR1). */
export function chanceOfSuccess(bonus: number, difficulty: number): number {
  return Math.min(1 - FUMBLE, soundRolls().atLeast(difficulty - bonus));
}

/** The chances in an opposed roll, where a fumbler loses and two Fumbles draw (HR1). */
export function chancesOpposed(bonus: number, opposingBonus: number): Comparison {
  const { win, draw, lose } = compare(soundRolls(), soundRolls(), bonus - opposingBonus);
  const oneFumbles = FUMBLE * (1 - FUMBLE);
  return { win: win + oneFumbles, draw: draw + FUMBLE ** 2, lose: lose + oneFumbles };
}

/** The chance that a ticked Ability rises: that d6 + its Characteristic is above its level (H26). */
export function chanceToImprove(level: number, characteristic: number): number {
  return Math.max(0, Math.min(6, 6 + characteristic - level)) / 6;
}
