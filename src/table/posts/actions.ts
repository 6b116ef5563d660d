import { z } from 'zod/v4';
import { refuse } from '../../common/refusal.ts';
import { type Archive, action, anySeat } from '../actions/action.ts';
import { id, seats } from '../actions/inputs.ts';
import { notYours, type Table } from '../actions/table.ts';
import { admits, seatsOnly, widened } from '../audience.ts';
import { findCharacter } from '../characters/character.ts';
import type { Entry } from '../feed/entry.ts';
import { seeEntry } from '../feed/entry-view.ts';
import type { Game } from '../game.ts';
import { HANDOUT } from '../handouts/handout.ts';
import { allPassages, mapPassages, type Passage } from './passage.ts';
import { seePassages } from './passage-view.ts';
import { composePost, postInput, postText, writePost } from './post.ts';
import { edited, retracted } from './revise.ts';

const recallEntry = async ({ entry }: { entry?: string }, archive: Archive) =>
  entry === undefined ? undefined : (await archive.entries([entry]))[0];

export function postActions(game: Game) {
  return {
    post: action({
      summary: 'Writes to the feed.',
      input: postInput,
      outsideUndo: true,
      may: anySeat,
      run: (table, input) => writePost(table, game, input),
    }),

    'post.edit': action({
      summary: 'Changes the words of one’s own post. Its rolls and its readers stay.',
      input: z.strictObject({ entry: id, text: postText }),
      outsideUndo: true,
      may: anySeat,
      recall: recallEntry,
      run(table, { text }, recalled) {
        const { entry, post } = standingPost(table, recalled);
        if (entry.author?.seat !== table.actor.seat) notYours();
        const speaker = post.speaker && findCharacter(table, post.speaker.id);
        const { passages, voice = post.voice } = composePost(table, game, text, { speaker, previous: post.passages });
        table.revised.entries.push({ entry: { ...entry, post: { ...edited(post, text, passages), voice } } });
      },
    }),

    'post.retract': action({
      summary: 'Takes back the words of one’s own post or, for the GM, of any. Its rolls stay.',
      input: z.strictObject({ entry: id }),
      outsideUndo: true,
      may: anySeat,
      recall: recallEntry,
      run(table, _input, recalled) {
        const { entry, post } = standingPost(table, recalled);
        if (!table.actor.gm && entry.author?.seat !== table.actor.seat) notYours();
        table.revised.entries.push({ entry: { ...entry, post: retracted(post) } });
      },
    }),

    'passage.reveal': action({
      summary:
        'Lets more seats read a sealed passage of a post (`entry`) or a `handout`. Players may share what they understand.',
      input: z.strictObject({ entry: id.optional(), handout: id.optional(), passage: id, seats: seats.default('all') }),
      outsideUndo: true,
      may: anySeat,
      recall: recallEntry,
      run(table, input, recalled) {
        if (input.handout === undefined) {
          const { entry, post } = standingPost(table, recalled);
          table.revised.entries.push({
            entry: { ...entry, post: { ...post, passages: revealed(table, post.passages, input) } },
          });
          return;
        }
        const handout = table.get(HANDOUT, input.handout);
        if (!handout || !admits(handout.audience, table.actor)) notYours();
        table.put(HANDOUT, { ...handout, passages: revealed(table, handout.passages, input) });
      },
    }),
  };
}

function standingPost(table: Table, entry: Entry | undefined) {
  if (!entry?.post || !seeEntry(entry, table.actor)?.post) return notYours();
  if (entry.post.retracted) refuse('retracted', 'That post has been retracted.');
  return { entry, post: entry.post };
}

function revealed(
  table: Table,
  passages: readonly Passage[],
  input: { passage: string; seats: z.output<typeof seats> },
) {
  const seen = [...allPassages(seePassages(passages, table.actor))];
  if (!seen.some((view) => view.kind === 'sealed' && view.id === input.passage && view.mayReveal)) notYours();
  return mapPassages(passages, (passage) =>
    passage.kind === 'sealed' && passage.id === input.passage
      ? { ...passage, audience: widened(passage.audience, seatsOnly(input.seats)), revealed: true }
      : passage,
  );
}
