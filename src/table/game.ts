import type { z } from 'zod/v4';
import type { Matchup } from '../odds/forecast.ts';
import type { Actions, Result } from './actions/action.ts';
import type { Table } from './actions/table.ts';
import type { Reader } from './audience.ts';
import type { Character } from './characters/character.ts';
import type { EntriesOf, GameContent, Sections } from './content/sections.ts';
import type { Seal } from './posts/passage.ts';
import type { Answer } from './prompts/prompt.ts';
import type { Records } from './records/records.ts';

/** A character whose move it is. */
export interface Turn {
  readonly scene: string;
  readonly round: number;
  readonly character: string;
}

/** One use of a game's own tag, such as `[language=Elvish]…[/language]`. */
export interface TagUse {
  readonly argument: string;
  /** How many characters it encloses. */
  readonly length: number;
  readonly medium: 'post' | 'handout';
  readonly speaker: Character | undefined;
}

export interface Difference {
  /** The action that makes up for it. */
  readonly answer?: Answer;
  /** A sentence about what no action makes up for. */
  readonly byHand?: string;
}

/** All that the table needs to know of a game. */
export interface Game<Sheet extends object = object, Fight extends object = object> extends GameContent {
  readonly name: string;
  /** Among them `check`, which `call` asks for, and `character.restore`, which takes what `portable` gives. */
  readonly actions: Actions;

  /** The game's part of a character's view. It is asked only about characters that the reader knows of. */
  seeSheet(records: Records, character: Character, reader: Reader): Sheet;
  /** The fight in a scene that the reader is in. */
  seeFight(records: Records, scene: string, reader: Reader): Fight | undefined;
  turns(records: Records): readonly Turn[];
  /** Moves on without spending anything of the character's, because a deadline passed or its player is away. */
  passTurn(table: Table, turn: Turn): void;

  readonly calls: {
    /** The inputs of `check` that the player may add when answering. `check` also takes `hideDifficulty` and `secret`. */
    readonly open: readonly string[];
    /** What is asked for, without the difficulty: "Stealth". It may refuse a check that makes no sense. */
    describe(table: Table, check: Result): string;
  };
  /** How two outcomes of a roll differ for a character, when it is too late to play the roll again. */
  difference(was: Records, is: Records, character: Character): Difference;
  /** A character as a file holds it: the input of `character.restore`. */
  portable(records: Records, character: Character): Result;

  /** Further keys that a player holds through a character. */
  keys?(records: Records, character: Character): readonly string[];
  /** Tags that seal a passage, by name. Each may refuse. */
  readonly tags?: Readonly<Record<string, (table: Table, use: TagUse) => Seal>>;

  /** What a file for `dracones forecast` holds, given the starter pack's entries. */
  fightFile(starter: EntriesOf<Sections>): z.ZodType<Matchup>;
  /** Lays the sample table with ordinary actions, sent as the GM. */
  sample(act: (type: string, input: object) => Promise<Result>): Promise<void>;
}
