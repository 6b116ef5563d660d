import { z } from 'zod/v4';
import { refuse } from '../../common/refusal.ts';
import { listed } from '../../common/words.ts';
import { type Actions, action, anySeat, delegate, onlyGm } from '../actions/action.ts';
import { id, ids, line, wholeNumber } from '../actions/inputs.ts';
import { notYours, type Table } from '../actions/table.ts';
import { validate } from '../actions/validate.ts';
import { characterKey, EVERYONE, GM_ONLY } from '../audience.ts';
import { gmOnly, listedPhrases, say } from '../feed/phrase.ts';
import type { Game } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { whyNotInScene } from '../scenes/entrants.ts';
import { seatNamed } from '../seats/actions.ts';
import { type Answer, askForRoll, dismiss, mayAnswer, PROMPT, type Prompt } from './prompt.ts';

const inputs = z.record(z.string(), z.unknown());
const MOST_ASKED = 100;

/** `answerable` are the actions that a prompt's answers may name. */
export function promptActions(game: Game, answerable: Actions) {
  return {
    call: action({
      summary: 'Asks some characters for a check. Each player gets a prompt.',
      input: z.strictObject({
        characters: ids(MOST_ASKED).min(1),
        check: inputs.default({}).describe('The inputs of `check`, without `character`.'),
        hideDifficulty: z.boolean().default(false),
      }),
      may: onlyGm,
      run(table, { check, hideDifficulty, ...input }) {
        const called = input.characters.map((character) => table.character(character));
        const { difficulty, ...withoutDifficulty } = check;
        const hidden = hideDifficulty || check.hideDifficulty === true;
        const checkOf = (character: string) => ({ ...check, character, ...(hidden && { hideDifficulty: true }) });
        const schema = game.actions.check?.input ?? z.never();
        const what = game.calls.describe(table, validate(inputs, validate(schema, checkOf(input.characters[0] ?? ''))));
        const against = typeof difficulty === 'number' ? `, against ${difficulty}` : '';
        const asked = say`${what}${hidden ? gmOnly(against && `${against}, in secret`) : against}`;

        for (const character of called) {
          table.enforce(whyNotInScene(table, character.seat));
          const own = check.secret ? [characterKey(character.id)] : EVERYONE;
          table.audience = character.npc ? GM_ONLY : own;
          const shown = { ...(hidden ? withoutDifficulty : check), character: character.id };
          const answer = { label: 'Roll', type: 'check', input: checkOf(character.id), shown, open: game.calls.open };
          askForRoll(table, character, say`${character.name}: ${asked}`, answer);
        }
        const [heroes, npcs] = [called.filter(({ npc }) => !npc), called.filter(({ npc }) => npc)];
        const names = (some: typeof called) => listedPhrases(some.map(({ name }) => name));
        table.audience = check.secret ? GM_ONLY : EVERYONE;
        if (heroes.length > 0) table.tell({ text: say`The GM calls on ${names(heroes)}: ${asked}` });
        if (npcs.length > 0) table.tell({ text: say`The GM calls on ${names(npcs)}: ${asked}`, audience: GM_ONLY });
      },
    }),

    'post.request': action({
      summary: 'Tells some seats that the GM needs a post from them. Their next post in the scene answers it.',
      input: z.strictObject({ seats: ids(LIMITS.seats).min(1), text: line.optional() }),
      outsideUndo: true,
      may: onlyGm,
      run(table, input) {
        const { id: entry, scene } = table;
        const asked = input.seats.map((seat) => seatNamed(table, seat));
        const wish = input.text ? `: ${input.text}` : '';
        for (const { id: seat, name } of asked) {
          table.enforce(whyNotInScene(table, seat));
          const [id, text] = [`post:${scene.id}:${seat}`, `A post from ${name}${wish}`];
          table.put(PROMPT, { id, kind: 'post', scene: scene.id, entry, text, audience: EVERYONE, seat, answers: [] });
        }
        table.tell({ text: `The GM needs a post from ${listed(asked.map(({ name }) => name))}${wish}`, tone: 'aside' });
      },
    }),

    'prompt.answer': action({
      summary: 'Does what a prompt asks: the first of its `answers`, unless another is named. The GM may answer any.',
      input: z.strictObject({
        prompt: id,
        answer: wholeNumber(0, 100).default(0),
        choices: inputs.default({}).describe('Values for the answer’s `open` inputs.'),
      }),
      may: anySeat,
      run(table, input) {
        const prompt = ownPrompt(table, input.prompt);
        if (prompt.answers.length === 0) return dismiss(table, prompt);
        const answer =
          prompt.answers[input.answer] ?? refuse('no-such-answer', 'Pick one of the prompt’s answers.', 'answer');
        const closed = Object.keys(input.choices).find((choice) => !answer.open?.includes(choice));
        if (closed) refuse('not-open', `“${closed.slice(0, 60)}” is not yours to choose here.`, 'choices');
        table.moveTo(prompt.scene);
        if (answerable[answer.type]?.outsideUndo) dismiss(table, prompt);
        else table.remove(PROMPT, prompt.id);
        return delegate(table, answerable, answer.type, withChoices(answer, input.choices));
      },
    }),

    'prompt.dismiss': action({
      summary: 'Ticks off a to-do or cancels a prompt. A player may pass on a request for a post.',
      input: z.strictObject({ prompt: id }),
      outsideUndo: true,
      may: (table, input) => (ownPrompt(table, input.prompt).kind === 'post' ? anySeat : onlyGm)(table, input),
      run: (table, input) => dismiss(table, ownPrompt(table, input.prompt)),
    }),
  };
}

/** What the GM asked for stands: a choice can add to a list, but replaces nothing. */
function withChoices({ input }: Answer, choices: Answer['input']) {
  const lists = Object.entries(choices).flatMap(([field, chosen]) => {
    const asked = input[field];
    return Array.isArray(asked) && Array.isArray(chosen) ? [[field, [...new Set([...asked, ...chosen])]]] : [];
  });
  return { ...choices, ...input, ...Object.fromEntries(lists) };
}

function ownPrompt(table: Table, id: string): Prompt {
  const prompt = table.get(PROMPT, id);
  return prompt && mayAnswer(table, prompt, table.actor) ? prompt : notYours();
}
