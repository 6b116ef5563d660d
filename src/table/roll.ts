import { z } from 'zod/v4';
import { explainRolled } from '../dice/explain.ts';
import { parse } from '../dice/parse.ts';
import { rollExpression } from '../dice/roll.ts';
import { action, anySeat, itsPlayer } from './actions/action.ts';
import { id, longText, secret } from './actions/inputs.ts';
import { EVERYONE } from './audience.ts';
import { detailsOf, nameOf } from './characters/character.ts';
import { only, say } from './feed/phrase.ts';
import { withoutTags } from './posts/markup.ts';
import { SEAT } from './seats/seat.ts';

export const rollActions = {
  roll: action({
    summary: 'Rolls any dice notation.',
    input: z.strictObject({ notation: longText(), secret, as: id.optional().describe('The character who rolls.') }),
    amendable: ['notation'],
    may: (table, input) => (input.as ? itsPlayer(table, { character: input.as }) : anySeat(table, input)),
    run(table, input) {
      const roller = input.as ? table.character(input.as) : undefined;
      const rolled = rollExpression(parse(withoutTags(input.notation)), table.dice(roller)('roll'));
      const { notation, comment, total, dice } = rolled;
      const who = roller ? nameOf(roller) : (table.get(SEAT, table.actor.seat ?? '')?.name ?? '');
      const details = roller ? detailsOf(roller) : EVERYONE;
      table.audience = roller?.audience ?? EVERYONE;
      table.keepSecret(input.secret);
      table.tell({
        text: say`${who} rolls${only(details, ` ${notation}${comment ? `: ${comment}` : ''}`)}`,
        roll: { total, dice, working: explainRolled(rolled), details },
      });
      return { total };
    },
  }),
};
