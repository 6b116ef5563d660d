import { z } from 'zod/v4';
import { action, onlyGm } from '../actions/action.ts';
import { id, longText, name, seats } from '../actions/inputs.ts';
import { notYours, type Table } from '../actions/table.ts';
import { seatsOnly } from '../audience.ts';
import { startingAudience } from '../characters/casting.ts';
import type { Game } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { compose } from '../posts/compose.ts';
import { HANDOUT, type Handout } from './handout.ts';

const text = longText(LIMITS.post).describe('Markdown, with tags.');
const picture = id.nullable().optional();

export function handoutActions(game: Game) {
  const write = (table: Table, source: string, previous?: Handout) =>
    compose(table, game, source, { medium: 'handout', speaker: undefined, previous: previous?.passages });

  return {
    'handout.create': action({
      summary: 'Puts a handout on the shelf, for those in the scene, for some `seats`, or `hidden`.',
      input: z.strictObject({
        title: name,
        text,
        picture,
        hidden: z.boolean().default(false),
        seats: seats.optional(),
      }),
      outsideUndo: true,
      may: onlyGm,
      run(table, input) {
        const handout = {
          id: table.newId(),
          title: input.title,
          source: input.text,
          passages: write(table, input.text),
          picture: input.picture ?? null,
          audience: input.seats && !input.hidden ? seatsOnly(input.seats) : startingAudience(table, input.hidden),
        };
        table.put(HANDOUT, handout);
        announce(table, handout);
        return { handout: handout.id };
      },
    }),

    'handout.update': action({
      summary: 'Changes a handout, or which `seats` have it.',
      input: z.strictObject({
        handout: id,
        title: name.optional(),
        text: text.optional(),
        picture,
        seats: seats.optional(),
      }),
      outsideUndo: true,
      may: onlyGm,
      run(table, { handout, text: source, seats: shownTo, ...changes }) {
        const before = table.get(HANDOUT, handout) ?? notYours();
        const after = {
          ...before,
          ...changes,
          ...(source !== undefined && { source, passages: write(table, source, before) }),
          ...(shownTo && { audience: seatsOnly(shownTo) }),
        };
        table.put(HANDOUT, after);
        if (shownTo && before.audience) {
          announce(table, {
            ...after,
            audience: after.audience?.filter((key) => !before.audience?.includes(key)) ?? null,
          });
        }
      },
    }),

    'handout.remove': action({
      summary: 'Deletes a handout.',
      input: z.strictObject({ handout: id }),
      outsideUndo: true,
      may: onlyGm,
      run: (table, { handout }) => table.remove(HANDOUT, (table.get(HANDOUT, handout) ?? notYours()).id),
    }),
  };
}

function announce(table: Table, { id, title, audience }: Handout): void {
  if (audience?.length === 0) return;
  table.audience = audience;
  table.tell({ text: `New handout: ${title}`, handout: id });
}
