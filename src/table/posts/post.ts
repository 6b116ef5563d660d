import { z } from 'zod/v4';
import { refuse } from '../../common/refusal.ts';
import { check, itsPlayer } from '../actions/action.ts';
import { id, longText } from '../actions/inputs.ts';
import type { Table } from '../actions/table.ts';
import { STRANGER } from '../audience.ts';
import { nameOf } from '../characters/character.ts';
import type { Post } from '../feed/entry.ts';
import type { Game } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { dismiss, PROMPT } from '../prompts/prompt.ts';
import { THE_TABLE } from '../reader.ts';
import { addressees } from './addressees.ts';
import { readCommand } from './commands.ts';
import { type Composing, compose } from './compose.ts';
import { seePassages } from './passage-view.ts';

export const postText = longText(LIMITS.post).describe(
  'Markdown, with tags and `[[rolls]]`, perhaps after a /command.',
);

export const postInput = z.strictObject({
  text: postText,
  as: id.optional().describe('The character who speaks.'),
  voice: z.enum(['story', 'emote', 'ooc']).optional(),
  quote: id.optional().describe('An entry to quote. Each reader gets as much of it as they may read.'),
});

export function composePost(table: Table, game: Game, source: string, how: Omit<Composing, 'medium' | 'to'>) {
  const { text, to, voice } = readCommand(source, () => addressees(table).map(({ name }) => name));
  const passages = compose(table, game, text, { ...how, medium: 'post', to });
  if (seePassages(passages, THE_TABLE).length === 0) refuse('empty-post', 'Write something first.', 'text');
  return { passages, voice };
}

/** Gives the action's entry its post. */
export function writePost(table: Table, game: Game, input: z.output<typeof postInput>): void {
  table.mustStayPrivate();
  if (input.as) check(itsPlayer(table, { character: input.as }));
  const speaker = input.as ? table.character(input.as) : undefined;
  const { passages, voice = input.voice ?? 'story' } = composePost(table, game, input.text, { speaker });
  const post: Post = {
    source: input.text,
    passages,
    voice,
    ...(speaker && { speaker: { id: speaker.id, name: nameOf(speaker), audience: speaker.audience } }),
    ...(input.quote && { quote: input.quote }),
  };
  table.post = post;
  // A whisper does not count, or the end of the wait would tell the others of it.
  if (voice !== 'ooc' && isOpen(post)) answerRequests(table);
}

/** Whether everyone in its scene sees something of a post. */
export function isOpen(post: Post): boolean {
  return seePassages(post.passages, STRANGER).length > 0;
}

function answerRequests(table: Table): void {
  for (const prompt of table.base.list(PROMPT)) {
    if (prompt.kind === 'post' && prompt.seat === table.actor.seat && prompt.scene === table.scene.id)
      dismiss(table, prompt);
  }
}
