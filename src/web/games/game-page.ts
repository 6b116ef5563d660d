import type { ReactNode } from 'react';
import type { PromptView } from '../../table/prompts/prompt.ts';
import type { CharacterView, View } from '../../table/view/view.ts';

/** What a game's server side sends to the page. */
export interface GameTypes {
  readonly sheet: object;
  readonly fight: object;
  readonly numbers: object;
  /** The answer of `GET …/content`. */
  readonly content: object;
}

export type ViewOf<Types extends GameTypes> = View<Types['sheet'], Types['fight'], Types['numbers']>;
export type CharacterOf<Types extends GameTypes> = CharacterView & Types['sheet'];

/** Some inputs of an action. */
export type Inputs = Readonly<Record<string, unknown>>;

/** Fields inside a form that the shell owns and sends. An input set to `undefined` is left out. */
export interface FieldsProps {
  readonly value: Inputs;
  onChange(value: Inputs): void;
}

/** A tag that the composer can put around text: `[language=Elvish]…[/language]`. */
export interface ComposerTag {
  /** "Speak in…" */
  readonly label: string;
  readonly tag: string;
  /** What may follow the `=`. */
  readonly choices: readonly string[];
}

interface Known<Types extends GameTypes> {
  readonly view: ViewOf<Types>;
  readonly content: Types['content'];
}

/**
 * All that the page needs to know of a game. Every component is rendered inside the campaign's context and under
 * `Suspense`, so those that only a GM uses can be `lazy`.
 */
export interface GamePage<Types extends GameTypes = GameTypes> {
  /** Makes a player character: an `ActionForm`, which the shell puts in a dialog. */
  Creation(props: { onCreated(character: string): void }): ReactNode;
  /** The sheet below the name, of anyone the seat can see: one's own, another player's or an NPC's. */
  Sheet(props: { character: CharacterOf<Types> }): ReactNode;
  /** How a character is faring, in one line of inline elements with no controls, for lists. */
  Summary(props: { character: CharacterOf<Types> }): ReactNode;
  /** The top of the Table pane, as `Section`s: the fight, NPCs, the end of a game session. */
  TableSections(props: object): ReactNode;
  /** The `check` of a `call`, which starts as `{}`. The shell asks whom to call and whether to hide the difficulty. */
  CallFields(props: FieldsProps & { characters: readonly CharacterOf<Types>[] }): ReactNode;
  /** The `choices` for a prompt's `open` inputs, which start as `{}`, and the chance that results. */
  AnswerFields(
    props: FieldsProps & { character: CharacterOf<Types>; answer: PromptView['answers'][number] },
  ): ReactNode;
  /** The inputs of a roll of this `type`, which start as they were. The shell sends what differs. */
  AmendFields(props: FieldsProps & { type: string }): ReactNode;
  /** The rules with this campaign's numbers, which the shell puts in a dialog. */
  Reference(props: object): ReactNode;
  /** A sheet as plain labelled lines, for a forum and for telling a player what changed since their last visit. */
  sheetLines(character: CharacterOf<Types>, known: Known<Types>): readonly (readonly [label: string, text: string])[];
  /** Whether its fights have an order of turns, which a GM may loosen for play by post. */
  readonly hasTurnOrder?: boolean;
  /** The game's own tags, for a post by `speaker` or, without one, for narration and handouts. */
  tags?(speaker: CharacterOf<Types> | undefined, known: Known<Types>): readonly ComposerTag[];
}
