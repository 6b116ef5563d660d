import { z } from 'zod/v4';
import { refuse } from '../../common/refusal.ts';
import { action, onlyGm } from '../actions/action.ts';
import { name, seats } from '../actions/inputs.ts';
import { seatsOnly } from '../audience.ts';
import { MAIN_SCENE, SCENE, TABLE_TALK } from './scene.ts';

export const sceneActions = {
  'scene.create': action({
    summary: 'Starts a titled thread, for all seats, for some, or hidden until it is ready.',
    input: z.strictObject({ title: name, seats: seats.default('all') }),
    outsideUndo: true,
    may: onlyGm,
    run(table, input) {
      const scene = table.newId();
      table.put(SCENE, { id: scene, title: input.title, audience: seatsOnly(input.seats), closed: false });
      return { scene };
    },
  }),

  'scene.update': action({
    summary:
      'Retitles, closes or reopens the action’s `scene`, or sets who is in it. Whoever is let in can read its past.',
    input: z.strictObject({ title: name.optional(), seats: seats.optional(), closed: z.boolean().optional() }),
    outsideUndo: true,
    may: onlyGm,
    run(table, input) {
      const { id, title, audience, closed } = table.scene;
      const after = {
        id,
        title: input.title ?? title,
        audience: input.seats ? seatsOnly(input.seats) : audience,
        closed: input.closed ?? closed,
      };
      if ((id === MAIN_SCENE || id === TABLE_TALK) && (after.audience || after.closed)) {
        refuse('always-open', `“${title}” is always open to everyone. Start a new scene for some of the seats.`);
      }
      table.put(SCENE, after);
    },
  }),
};
