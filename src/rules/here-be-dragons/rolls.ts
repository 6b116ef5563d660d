import { type Dice, type DiceByRole, type Die, type Sum, type Term, worth } from '../../dice/dice.ts';
import { type Ability, levelOf } from './abilities.ts';
import { CHARACTERISTIC_NAMES, type Perk, type Sheet } from './sheet.ts';

/** Someone about to make an action roll. */
export interface Attempt {
  readonly sheet: Sheet;
  readonly ability: Ability;
  readonly modifiers?: readonly Term[];
}

export interface ActionRoll extends Sum {
  readonly fumble: boolean;
}

export type Outcome = 'win' | 'draw' | 'lose';

export function totalOf(terms: readonly Term[]): number {
  let total = 0;
  for (const { value } of terms) total += value;
  return total;
}

export function addTerms(sum: Sum, terms: readonly Term[]): Sum {
  return { dice: sum.dice, terms: [...sum.terms, ...terms], total: sum.total + totalOf(terms) };
}

/** Built field by field, because a forecast does this a million times and spreading an object is slow. */
export function addTerm({ dice, terms, total, fumble }: ActionRoll, term: Term): ActionRoll {
  return { dice, terms: [...terms, term], total: total + term.value, fumble };
}

/** One die that does not explode (HR2), and its terms. */
export function rollOne(sides: number, terms: readonly Term[], dice: Dice): Sum {
  const face = dice.roll(sides);
  return { dice: [{ sides, faces: [face] }], terms, total: face + totalOf(terms) };
}

export function characteristicTerm({ characteristics }: Pick<Sheet, 'characteristics'>, ability: Ability): Term {
  return { label: CHARACTERISTIC_NAMES[ability.characteristic], value: characteristics[ability.characteristic] };
}

/** HR13 */
export function perkTerms(invoked: readonly Perk[]): Term[] {
  return invoked.map(({ name, modifier = 0 }) => ({ label: name, value: modifier }));
}

/** H6 */
function explode(first: number, dice: Dice): Die {
  const faces = [first];
  while (faces[faces.length - 1] === 10) faces.push(dice.roll(10));
  return { sides: 10, faces };
}

/** 2d10 + Ability (H5), with exploding 10s (H6) and Fumbles (H7). */
export function rollAction({ sheet, ability, modifiers }: Attempt, dice: Dice): ActionRoll {
  const level = { label: ability.name, value: levelOf(sheet, ability.name) };
  const terms = modifiers?.length ? [level, ...modifiers] : [level];
  const first = dice.roll(10);
  const second = dice.roll(10);
  const one = explode(first, dice);
  const other = explode(second, dice);
  const total = worth(one) + worth(other) + totalOf(terms);
  return { dice: [one, other], terms, total, fumble: first === 1 && second === 1 };
}

/** Null while there is no difficulty to judge by, though a Fumble fails any (H5, HR1). */
export function succeeds(roll: ActionRoll, difficulty?: number): boolean | null {
  if (roll.fumble) return false;
  return difficulty === undefined ? null : roll.total >= difficulty;
}

/** How an opposed roll went for its first party (H8, HR1). */
export function outcomeOf(mine: ActionRoll, theirs: ActionRoll): Outcome {
  if (mine.fumble) return theirs.fumble ? 'draw' : 'lose';
  if (theirs.fumble || mine.total > theirs.total) return 'win';
  return mine.total === theirs.total ? 'draw' : 'lose';
}

export interface Contest {
  readonly roll: ActionRoll;
  readonly opposition: ActionRoll;
  readonly outcome: Outcome;
}

/** Rolls the roles `roll`, then `opposed roll`. */
export function contest(actor: Attempt, opponent: Attempt, dice: DiceByRole): Contest {
  const roll = rollAction(actor, dice('roll'));
  const opposition = rollAction(opponent, dice('opposed roll'));
  return { roll, opposition, outcome: outcomeOf(roll, opposition) };
}
