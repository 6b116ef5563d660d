import { type Audience, admits, type Reader, sceneKey } from '../audience.ts';
import { findCharacter } from '../characters/character.ts';
import type { Phrase } from '../feed/phrase.ts';
import type { Game, Turn } from '../game.ts';
import { askedSeat, PROMPT, type Prompt } from '../prompts/prompt.ts';
import type { Records } from '../records/records.ts';
import { type Seat, takenSeat } from '../seats/seat.ts';

/** A reason that the table is waiting for someone. */
export interface Wait {
  /** The same for as long as the wait lasts. */
  readonly id: string;
  readonly scene: string;
  readonly audience: Audience;
  /** Nobody, when it falls to the GM. */
  readonly seat: Seat | undefined;
  readonly text: Phrase;
  readonly cause: { readonly turn: Turn } | { readonly prompt: Prompt };
}

export function allWaits(records: Records, game: Game): Wait[] {
  const seatOf = (id: string | null) => (id === null ? undefined : takenSeat(records, id));
  const turns = game.turns(records).flatMap((turn): Wait[] => {
    const character = findCharacter(records, turn.character);
    if (!character) return [];
    const { audience, name, seat } = character;
    const id = `turn:${turn.scene}:${turn.round}:${turn.character}`;
    return [{ id, scene: turn.scene, audience, seat: seatOf(seat), text: `${name}’s turn`, cause: { turn } }];
  });
  const prompts = records
    .list(PROMPT)
    .filter((prompt) => prompt.kind !== 'todo' && !prompt.lapsed)
    .map((prompt): Wait => {
      const { id, scene, audience, text } = prompt;
      return { id, scene, audience, seat: seatOf(askedSeat(records, prompt)), text, cause: { prompt } };
    });
  return [...turns, ...prompts];
}

/** The waits that hold the table up: nobody waits for a seat that is away. */
export function waits(records: Records, game: Game): Wait[] {
  return allWaits(records, game).filter((wait) => !wait.seat?.away);
}

export function knowsOf(wait: Wait, reader: Reader): boolean {
  return admits([sceneKey(wait.scene)], reader) && admits(wait.audience, reader);
}
