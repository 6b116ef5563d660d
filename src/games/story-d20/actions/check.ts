import { z } from 'zod/v4';
import { refuse } from '../../../common/refusal.ts';
import { attempt, rollCheck } from '../../../rules/story-d20/check.ts';
import { applyWear } from '../../../rules/story-d20/items.ts';
import { action, itsPlayer } from '../../../table/actions/action.ts';
import { id, line, secret } from '../../../table/actions/inputs.ts';
import { detailsOf, nameOf } from '../../../table/characters/character.ts';
import { shownSum } from '../../../table/feed/fact.ts';
import { gmOnly, only, say } from '../../../table/feed/phrase.ts';
import { reasonFacts, wearFacts } from '../facts.ts';
import { remember } from '../habits.ts';
import { approach, bonus } from '../schemas.ts';
import { actingSheet, saveSheet } from '../sheets.ts';

export const check = action({
  summary: 'Rolls a d20 with its bonuses. Without a difficulty `success` is null, and the GM judges the total.',
  input: z.strictObject({
    character: id,
    about: line.optional().describe('What is at stake, such as “Do I have a tinderbox?”'),
    difficulty: bonus.optional(),
    hideDifficulty: z.boolean().optional(),
    ...approach,
    secret,
  }),
  may: itsPlayer,
  amendable: ['difficulty', 'proficiency', 'modifier', 'advantage', 'disadvantage', 'effects'],
  run(table, input) {
    const character = table.character(input.character);
    table.audience = character.audience;
    table.keepSecret(input.secret);
    const sheet = actingSheet(table, character);
    const tried = attempt(sheet, input);
    if (input.secret && tried.item?.die && !character.npc) {
      refuse('item-in-secret', `Wear on ${tried.item.name} would give a secret roll away. Use it separately.`, 'item');
    }

    const { roll, success, wear } = rollCheck(tried, input.difficulty, table.dice(character));
    const details = detailsOf(character);
    const using = tried.item ? only(details, ` with ${tried.item.name}`) : '';
    const about = input.about ? only(details, `: ${input.about}`) : '';
    table.tell({ text: say`${nameOf(character)} makes a check${using}${about}`, roll: shownSum(roll, details) });
    if (success !== null) {
      const against = ` against ${input.difficulty}`;
      const text = say`${success ? 'Success' : 'Failure'}${input.hideDifficulty ? gmOnly(against) : against}`;
      table.tell({ text, tone: success ? 'good' : 'bad' });
    }
    table.tell(...reasonFacts(character, tried), ...wearFacts(character, wear));

    if (wear) saveSheet(table, character, applyWear(sheet, wear));
    remember(table, character, input.proficiency);
    return { total: roll.total, success };
  },
});
