/** A die's number of sides, or `F` for a Fate die, whose faces are −1, 0 and 1. */
export type Sides = number | 'F';

/** Where faces come from. Whatever rolls is handed one, so play, forecasts and tests share the same rules. */
export interface Dice {
  /** One of the die's faces, each as likely as the next. */
  roll(sides: Sides): number;
}

/** Dice by their part in an action, such as `attack` or `damage`, so that an amended roll can keep each part's faces. */
export type DiceByRole = (role: string) => Dice;

/** One die as it fell. */
export interface Die {
  readonly sides: Sides;
  /** More than one face when the die exploded into itself: `10→4`. */
  readonly faces: readonly number[];
  /** Dropped or rerolled, so it adds nothing. */
  readonly dropped?: boolean;
  /** What it counts as, when `min` or `max` overruled its faces. */
  readonly bounded?: number;
}

/** A labelled number added to the dice, such as `Brawling 5`. */
export interface Term {
  readonly label: string;
  readonly value: number;
}

/** A total together with its explanation: `10→4, 1 + Brawling 5 − two targets 2 = 18`. */
export interface Sum {
  readonly dice: readonly Die[];
  readonly terms: readonly Term[];
  readonly total: number;
}

export function lowestFace(sides: Sides): number {
  return sides === 'F' ? -1 : 1;
}

export function highestFace(sides: Sides): number {
  return sides === 'F' ? 1 : sides;
}

export function hasFace(sides: Sides, face: number): boolean {
  return Number.isInteger(face) && face >= lowestFace(sides) && face <= highestFace(sides);
}

/** What a die is worth, dropped or not. */
export function worth(die: Die): number {
  return die.bounded ?? die.faces.reduce((sum, face) => sum + face, 0);
}

export function dropped({ sides, faces, bounded }: Die): Die {
  return bounded === undefined ? { sides, faces, dropped: true } : { sides, faces, bounded, dropped: true };
}
