import { z } from 'zod/v4';
import { counted } from '../../../common/words.ts';
import { parse } from '../../../dice/parse.ts';
import { rollExpression } from '../../../dice/roll.ts';
import { heal, hurt, maxHitPoints } from '../../../rules/story-d20/hit-points.ts';
import type { Item } from '../../../rules/story-d20/sheet.ts';
import { action, itsPlayer, onlyGm, type Permission } from '../../../table/actions/action.ts';
import { id, ids, line, wholeNumber } from '../../../table/actions/inputs.ts';
import { type Character, detailsOf, party } from '../../../table/characters/character.ts';
import { only, say } from '../../../table/feed/phrase.ts';
import type { Difference } from '../../../table/game.ts';
import { LIMITS } from '../../../table/limits.ts';
import type { Answer } from '../../../table/prompts/prompt.ts';
import type { Records } from '../../../table/records/records.ts';
import { conflictOf, settle } from '../conflict.ts';
import { shownRolled } from '../facts.ts';
import { SHEET, sheetOf } from '../records.ts';
import { notation } from '../schemas.ts';
import { saveHitPoints, saveSheet } from '../sheets.ts';

const input = z.strictObject({
  character: id,
  amount: z.union([wholeNumber(0, 100_000), notation], 'Give a whole number, or dice such as 2d6.'),
  cause: line.optional(),
});

function direct(kind: 'damage' | 'healing', summary: string, may: Permission<z.output<typeof input>>) {
  return action({
    summary,
    input,
    may,
    run(table, { character: id, amount, cause }) {
      const character = table.character(id);
      const conflict = conflictOf(table, character);
      table.audience = character.audience;
      const rolled = rollExpression(parse(`${amount}`), table.dice(character)(kind));
      const total = Math.max(0, rolled.total);
      const isRolled = rolled.dice.length > 0;
      const figure = isRolled ? '' : only(detailsOf(character), `${total} `);
      table.tell({
        text: say`${character.name} ${kind === 'damage' ? 'takes' : 'gets'} ${figure}${kind}${cause ? only(detailsOf(character), `: ${cause}`) : ''}`,
        roll: isRolled ? shownRolled(rolled, character) : undefined,
      });
      saveHitPoints(table, character, (kind === 'damage' ? hurt : heal)(sheetOf(table, character), total));
      settle(table, conflict);
      return { total };
    },
  });
}

export const hitPointActions = {
  damage: direct('damage', 'Takes hit points away with no attack: a fall, a trap, a poison.', itsPlayer),
  heal: direct('healing', 'Restores hit points, up to the maximum.', onlyGm),

  rest: action({
    summary: 'Restores all hit points: the whole party’s, unless `characters` are named.',
    input: z.strictObject({ characters: ids(LIMITS.characters).min(1).optional() }),
    may: onlyGm,
    run(table, { characters }) {
      const resting = characters?.map((one) => table.character(one)) ?? party(table);
      for (const character of resting) {
        const sheet = sheetOf(table, character);
        saveSheet(table, character, heal(sheet, maxHitPoints(sheet)));
        if (characters) table.tell({ text: `${character.name} rests, and recovers`, audience: character.audience });
      }
      if (!characters) table.tell({ text: 'The party rests, and everyone recovers' });
    },
  }),
};

export function difference(was: Records, is: Records, character: Character): Difference {
  const [before = [], after = []] = [was, is].map((records) => records.get(SHEET, character.id)?.sheet.items);
  const stateIn = (items: readonly Item[], id: string) => {
    const item = items.find((one) => one.id === id);
    return item ? `d${item.die}` : 'gone';
  };
  const worn = [...new Map([...before, ...after].map(({ id, name }) => [id, name]))].flatMap(([id, name]) =>
    stateIn(before, id) === stateIn(after, id)
      ? []
      : `${name} would be ${stateIn(after, id)}, not ${stateIn(before, id)}.`,
  );
  return { answer: adjustment(was, is, character), byHand: worn.join(' ') };
}

/** The damage or healing that makes up for an amended roll. */
function adjustment(was: Records, is: Records, { id: character, name }: Character): Answer | undefined {
  const [before, after] = [was, is].map((records) => records.get(SHEET, character)?.sheet.hitPoints);
  if (before === undefined || after === undefined || before === after) return undefined;
  const amount = Math.abs(after - before);
  const points = counted(amount, 'hit point');
  const made = { character, amount, cause: 'an amended roll' };
  if (after > before) return { label: `Give ${name} ${points} back`, type: 'heal', input: made };
  return { label: `Take ${points} from ${name}`, type: 'damage', input: made };
}
