/** What a campaign may change about a new character. They are copied onto each sheet when it is made. */
export interface StartingNumbers {
  /** The sides of the hit die. */
  readonly hitDie: number;
  readonly proficiency: number;
  readonly maxLanguages: number;
  readonly maxItems: number;
  /** How many features a new character may pick. The author leaves this to the genre. */
  readonly features: number;
}

/** The author's numbers (S1, S4, S13, S15), and ours for features (S10). */
export const STARTING_NUMBERS: StartingNumbers = {
  hitDie: 6,
  proficiency: 4,
  maxLanguages: 4,
  maxItems: 6,
  features: 3,
};

/** What a hit deals with no weapon or effect (SR4). */
export const DEFAULT_DAMAGE = 'd4';
