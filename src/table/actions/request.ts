import { z } from 'zod/v4';
import { didYouMean } from '../../common/names.ts';
import { refuse } from '../../common/refusal.ts';
import { LIMITS } from '../limits.ts';
import { rollCommand } from '../posts/commands.ts';
import { postInput } from '../posts/post.ts';
import type { Action, Actions } from './action.ts';
import { id } from './inputs.ts';
import { validate } from './validate.ts';

/** What every action takes beside its own inputs. */
export const envelope = z.object({
  type: z.string().max(80),
  scene: id.optional().describe('The main scene, if left out.'),
  dice: z.array(z.int()).max(LIMITS.enteredDice).optional().describe('Faces of real dice, used first.'),
  askDice: z
    .boolean()
    .optional()
    .describe('Refuse with `more-dice` where an entered face is missing, instead of rolling it.'),
  override: z.boolean().optional().describe('The GM’s “do it anyway”.'),
  post: postInput.optional().describe('Text to go with the action, in the same entry.'),
});

export interface Request extends z.output<typeof envelope> {
  readonly action: Action;
  readonly input: unknown;
}

export function readRequest(actions: Actions, body: unknown): Request {
  const common = validate(envelope, body);
  const { type } = common;
  const own = Object.entries(body as object).filter(([field]) => !Object.hasOwn(envelope.shape, field));
  const action = Object.hasOwn(actions, type) ? actions[type] : undefined;
  if (!action)
    refuse('unknown-action', `There is no action “${type}”.${didYouMean(type, Object.keys(actions))}`, 'type');
  const input = validate(action.input, Object.fromEntries(own));
  if (type !== 'post') return { ...common, action, input };

  if (common.post) refuse('invalid-input', 'A post’s words go in “text”.', 'post');
  const { text, as } = input as z.output<typeof postInput>;
  const roll = rollCommand(text);
  return roll ? readRequest(actions, { ...common, type: 'roll', ...roll, as }) : { ...common, action, input };
}
