import type { Kind, Records } from './records/records.ts';

export interface Settings {
  readonly name: string;
  readonly pace: 'live' | 'post';
  /** By post, the whole party acts in any order, not only neighbours in the order of a fight. */
  readonly partyActsTogether: boolean;
  /** Whether players may enter the faces of their own real dice. */
  readonly playerDice: boolean;
  readonly charactersPerPlayer: number;
  /** How long a player has to move, if there is a limit. */
  readonly deadlineHours: number | null;
  readonly deadlinesPaused: boolean;
}

const DEFAULTS: Settings = {
  name: '',
  pace: 'live',
  partyActsTogether: false,
  playerDice: false,
  charactersPerPlayer: 1,
  deadlineHours: null,
  deadlinesPaused: false,
};

/** Two records: the table's settings and the game's starting numbers. */
export const SETTINGS: Kind<{ readonly id: 'table' | 'game'; readonly values: object }> = {
  name: 'settings',
  undoable: false,
};

export function settingsOf(records: Records): Settings {
  return { ...DEFAULTS, ...records.get(SETTINGS, 'table')?.values };
}

/** The game's starting numbers in this campaign: the authors' `defaults`, but for what the GM changed. */
export function numbersOf<Numbers extends object>(records: Records, defaults: Numbers): Numbers {
  return { ...defaults, ...records.get(SETTINGS, 'game')?.values };
}
