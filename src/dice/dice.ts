/** Where faces come from. Whatever rolls is handed one, so play, forecasts and tests share the same rules. */
export interface Dice {
  /** A face from 1 to `sides`. */
  roll(sides: number): number;
}

/** Dice by their part in an action, such as `attack` or `damage`, so that an amended roll can keep each part's faces. */
export type DiceByRole = (role: string) => Dice;

/** One die as it fell. */
export interface Die {
  readonly sides: number | 'F';
  /** More than one face when the die exploded into itself: `10→4`. */
  readonly faces: readonly number[];
  /** Dropped or rerolled, so it adds nothing. */
  readonly dropped?: boolean;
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
