/** What one campaign can hold, each far above real use. */
export const LIMITS = {
  name: 80,
  line: 500,
  note: 20_000,
  post: 100_000,
  tagsInPost: 500,
  tagDepth: 12,
  rollsInPost: 100,
  diceInAction: 20_000,
  enteredDice: 2_000,
  /** All of a campaign's records together, in characters of JSON. The feed and pictures are not among them. */
  records: 16_000_000,
  seats: 500,
  characters: 5_000,
  scenes: 2_000,
  handouts: 1_000,
  prompts: 5_000,
  conditions: 20,
  /** At least this many of the latest actions, posts included, are within reach of undo. */
  journal: 500,
} as const;
