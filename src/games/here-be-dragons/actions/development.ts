import { z } from 'zod/v4';
import { fold } from '../../../common/names.ts';
import { refuse } from '../../../common/refusal.ts';
import {
  type Award,
  buy,
  describePurchase,
  improve,
  type Purchase,
  pointsFor,
  whyNotBuy,
} from '../../../rules/here-be-dragons/index.ts';
import { action, itsPlayer, onlyGm } from '../../../table/actions/action.ts';
import { id, ids, name } from '../../../table/actions/inputs.ts';
import type { Table } from '../../../table/actions/table.ts';
import { type Character, detailsOf, party } from '../../../table/characters/character.ts';
import { shownSum } from '../../../table/feed/fact.ts';
import { LIMITS } from '../../../table/limits.ts';
import { MAIN_SCENE } from '../../../table/scenes/scene.ts';
import { content } from '../content.ts';
import { fightOf } from '../fights.ts';
import { abilityOf, anyAbility, perkNamed } from '../lookups.ts';
import { TICK } from '../records.ts';
import { characteristic, MOST_ON_A_SHEET } from '../schemas.ts';
import { figureOf, saveSheet, sheetNote, sheetOf } from '../sheets.ts';

const recipients = ids(LIMITS.characters);

const sessionEnd = z.strictObject({
  fun: z.boolean().optional(),
  adventureEnded: z.boolean().optional(),
  standouts: recipients.optional(),
  awards: z
    .array(z.strictObject({ name, characters: recipients.optional() }))
    .max(100)
    .optional()
    .describe('Any of the campaign’s criteria, for the `characters` named or else for everyone.'),
});

/** The author's three criteria have inputs of their own, and the names that the starter pack gives them. */
function awardsOf(table: Table, input: z.output<typeof sessionEnd>): Award[] {
  const { fun, adventureEnded, standouts = [], awards = [] } = input;
  for (const award of awards) content.require(table, 'awards', award.name, 'awards');
  const all = [
    ...(fun ? [{ name: 'The table had fun' }] : []),
    ...(adventureEnded ? [{ name: 'An adventure ended' }] : []),
    { name: 'Fine acting or description', characters: standouts },
    ...awards,
  ] satisfies Award[];
  const named = new Set([...standouts, ...awards.flatMap(({ characters = [] }) => characters)]);
  const outsider = [...named].map((one) => table.character(one)).find(({ npc, retired }) => npc || retired);
  if (outsider) refuse('not-in-party', `${outsider.name} is not in the party, so gets no points.`, 'standouts');
  return all;
}

function endSessionFor(table: Table, character: Character, dp: number): void {
  const ticks = table.list(TICK).filter((one) => one.character === character.id);
  const ticked = new Map(ticks.map(({ ability }) => anyAbility(table, ability)).map((one) => [fold(one.name), one]));
  const before = sheetOf(table, character.id);
  const dice = table.dice(character);
  const { sheet, improvements } = improve({ ...before, dp: before.dp + dp }, [...ticked.values()], (role) =>
    dice(`${role}:${character.id}`),
  );
  for (const one of ticks) table.remove(TICK, one.id);
  saveSheet(table, character, sheet);
  table.tell({ text: `${character.name} gains ${dp} DP, and has ${sheet.dp}` });
  for (const { ability, level, roll, rises } of improvements) {
    const text = `${character.name}’s ${ability} ${rises ? `rises to ${level + 1}` : `stays at ${level}`}`;
    table.tell({ text, roll: shownSum(roll), tone: rises ? 'good' : undefined });
  }
}

const purchaseInput = z
  .strictObject({
    character: id,
    characteristic: characteristic.optional(),
    ability: name.optional(),
    perk: name.optional(),
  })
  .refine(
    ({ characteristic, ability, perk }) => [characteristic, ability, perk].filter(Boolean).length === 1,
    'Name one thing to buy: a characteristic, an ability or a perk.',
  );

function purchaseOf(
  table: Table,
  { character, characteristic, ability, perk = '' }: z.output<typeof purchaseInput>,
): Purchase {
  if (characteristic) return { characteristic };
  return ability ? { ability: abilityOf(table, sheetOf(table, character), ability) } : { perk: perkNamed(table, perk) };
}

export const developmentActions = {
  'session.end': action({
    summary: 'Ends a game session: awards Development Points, then rolls for every ticked Ability.',
    input: sessionEnd,
    may: onlyGm,
    run(table, input) {
      const awards = awardsOf(table, input);
      // Everyone sees the improvement rolls, whichever scene the GM has open.
      if (!table.isPublic) table.moveTo(MAIN_SCENE);
      table.tell({ text: 'The game session ends' });
      for (const character of party(table)) endSessionFor(table, character, pointsFor(character.id, awards));
    },
  }),

  spend: action({
    summary: 'Spends Development Points on a Characteristic’s next level, an Advanced Ability’s first point or a Perk.',
    input: purchaseInput,
    may: itsPlayer,
    run(table, input) {
      const { character, sheet } = figureOf(table, input.character);
      const purchase = purchaseOf(table, input);
      if (sheet.perks.length >= MOST_ON_A_SHEET && input.perk)
        refuse('sheet-full', 'That sheet has no room for another Perk.', 'perk');
      table.audience = detailsOf(character);
      table.enforce(whyNotBuy(sheet, purchase, fightOf(table, character.id) !== undefined));
      const bought = buy(sheet, purchase);
      saveSheet(table, character, bought);
      table.tell(sheetNote(character, `spends ${sheet.dp - bought.dp} DP on ${describePurchase(sheet, purchase)}.`));
      return { dp: bought.dp };
    },
  }),
};
