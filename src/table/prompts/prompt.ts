import type { Table } from '../actions/table.ts';
import { type Audience, admits, GM_ONLY, type Reader, sceneKey } from '../audience.ts';
import { type Character, findCharacter } from '../characters/character.ts';
import { type Phrase, seePhrase } from '../feed/phrase.ts';
import { LIMITS } from '../limits.ts';
import type { Kind, Records } from '../records/records.ts';

type Input = Readonly<Record<string, unknown>>;

/** An action that is ready to go, for whoever answers a prompt. */
export interface Answer {
  readonly label: string;
  readonly type: string;
  readonly input: Input;
  /** The inputs that a player may be told, for their form and their odds. */
  readonly shown?: Input;
  /** The inputs that the answerer may fill in. */
  readonly open?: readonly string[];
}

/** Something that waits for a person: a roll from a character, a post from a seat, or a to-do for the GM. */
export interface Prompt {
  readonly id: string;
  readonly kind: 'roll' | 'post' | 'todo';
  readonly scene: string;
  /** The action that made it. */
  readonly entry: string;
  readonly text: Phrase;
  /** Who else may know that it waits. */
  readonly audience: Audience;
  readonly character?: string;
  readonly seat?: string;
  readonly answers: readonly Answer[];
  /** Its deadline passed, so nobody waits for it any more. It can still be answered. */
  readonly lapsed?: boolean;
}

export const PROMPT: Kind<Prompt> = { name: 'prompt', undoable: true, most: LIMITS.prompts };

export interface PromptView {
  readonly id: string;
  readonly kind: Prompt['kind'];
  readonly scene: string;
  readonly entry: string;
  readonly text: string;
  readonly character: string | null;
  /** Who is asked; nobody, when it falls to the GM. */
  readonly seat: string | null;
  /** Each can be picked by its index in `prompt.answer`, with `choices` for its `open` inputs. */
  readonly answers: readonly { label: string; type: string; input: Input; open: readonly string[] }[];
  readonly lapsed: boolean;
}

/** Asks a character's player for a roll. Those who see this action's card know that it waits. */
export function askForRoll(table: Table, character: Character, text: Phrase, answer: Answer): void {
  const { id: entry, scene, audience } = table;
  // The same when the action is amended, so that the prompt is replaced and not doubled.
  const [id, answers] = [`roll:${entry}:${character.id}`, [answer]];
  table.put(PROMPT, { id, kind: 'roll', scene: scene.id, entry, text, audience, character: character.id, answers });
}

/**
 * Leaves the GM a to-do, which holds nobody up. `topic` names it, such as `down:ID`, for `dropTodo`.
 * It must be the same when the action is amended: use `table.id` in it, not a new id.
 */
export function addTodo(table: Table, topic: string, text: Phrase, answers: readonly Answer[] = []): void {
  const { id: entry, scene } = table;
  table.put(PROMPT, { id: todoId(topic), kind: 'todo', scene: scene.id, entry, text, audience: GM_ONLY, answers });
}

export function dropTodo(table: Table, topic: string): void {
  table.remove(PROMPT, todoId(topic));
}

const todoId = (topic: string) => `todo:${topic}`;

/** Takes a prompt away without making this action depend on the one that asked. */
export function dismiss(table: Table, prompt: Prompt): void {
  table.overwrite({ kind: PROMPT.name, id: prompt.id, data: null });
}

export function askedSeat(records: Records, { seat, character }: Prompt): string | null {
  return seat ?? (character ? (findCharacter(records, character)?.seat ?? null) : null);
}

export function mayAnswer(records: Records, prompt: Prompt, reader: Reader): boolean {
  if (reader.gm) return true;
  return reader.seat !== null && askedSeat(records, prompt) === reader.seat && admits([sceneKey(prompt.scene)], reader);
}

export function seePrompt(records: Records, prompt: Prompt, reader: Reader): PromptView {
  return {
    id: prompt.id,
    kind: prompt.kind,
    scene: prompt.scene,
    entry: prompt.entry,
    text: seePhrase(prompt.text, reader),
    character: prompt.character ?? null,
    seat: askedSeat(records, prompt),
    answers: prompt.answers.map(({ label, type, input, shown = {}, open = [] }) => ({
      label,
      type,
      input: reader.gm ? input : shown,
      open,
    })),
    lapsed: prompt.lapsed === true,
  };
}
