import { z } from 'zod/v4';
import { findNamed, fold } from '../../../common/names.ts';
import { type Refusal, refuse } from '../../../common/refusal.ts';
import { listed, signed } from '../../../common/words.ts';
import {
  CHARACTERISTIC_NAMES,
  CHARACTERISTICS,
  isOut,
  levelOf,
  maxHealth,
  perkInWords,
  reshape,
  restore,
  type Sheet,
  withLevel,
} from '../../../rules/here-be-dragons/index.ts';
import { action, onlyGm } from '../../../table/actions/action.ts';
import { id, ids, wholeNumber } from '../../../table/actions/inputs.ts';
import type { Table } from '../../../table/actions/table.ts';
import { type Character, detailsOf, party } from '../../../table/characters/character.ts';
import type { Difference } from '../../../table/game.ts';
import type { Answer } from '../../../table/prompts/prompt.ts';
import type { Records } from '../../../table/records/records.ts';
import { keepRound } from '../fights.ts';
import { perkNamed, spelledLevels } from '../lookups.ts';
import { SHEET, TICK } from '../records.ts';
import { characteristics, levels, MOST_FIGHTERS, MOST_ON_A_SHEET, perk, points } from '../schemas.ts';
import { figureOf, saveSheet, sheetNote } from '../sheets.ts';

const edits = z.strictObject({
  character: id,
  characteristics: characteristics.optional(),
  abilities: levels.optional(),
  perks: z.array(perk).max(MOST_ON_A_SHEET).optional().describe('All of them. A name alone takes the campaign’s Perk.'),
  baseHealth: wholeNumber(1, 1000).optional(),
  health: points.optional(),
  healthChange: wholeNumber(-100_000, 100_000).optional().describe('Stops at 0 and at the maximum.'),
  dp: points.optional(),
  named: z.boolean().optional(),
});

function edited(table: Table, before: Sheet, input: z.output<typeof edits>): Sheet {
  const { baseHealth = before.baseHealth, named = before.named, dp = before.dp, healthChange = 0 } = input;
  const reshaped = reshape(before, {
    baseHealth,
    characteristics: { ...before.characteristics, ...input.characteristics },
  });
  const levelled = spelledLevels(table, input.abilities ?? {}, before).reduce(
    (sheet, [ability, level]) => withLevel(sheet, ability, level),
    reshaped,
  );
  const given = input.perks?.map((one) => ({
    ...(findNamed(before.perks, one.name) ?? perkNamed(table, one.name)),
    ...one,
  }));
  const perks = given ? [...new Map(given.map((one) => [fold(one.name), one])).values()] : before.perks;
  const sheet = { ...levelled, named, dp, perks, health: input.health ?? levelled.health };
  return healthChange > 0
    ? restore(sheet, healthChange)
    : { ...sheet, health: Math.max(0, sheet.health + healthChange) };
}

function whyNotThatHealthy(sheet: Sheet): Refusal | undefined {
  if (sheet.health <= maxHealth(sheet)) return undefined;
  return { code: 'above-maximum', detail: `Health stops at its maximum of ${maxHealth(sheet)}.`, field: 'health' };
}

/** "Health 10 → 6" for each number that differs. */
function differences(before: Sheet, after: Sheet): string[] {
  const abilities = new Set([...Object.keys(before.abilities), ...Object.keys(after.abilities)]);
  const readings: (readonly [label: string, read: (sheet: Sheet) => string | number])[] = [
    ...CHARACTERISTICS.map((key) => [CHARACTERISTIC_NAMES[key], (sheet: Sheet) => sheet.characteristics[key]] as const),
    ...[...abilities].map((ability) => [ability, (sheet: Sheet) => levelOf(sheet, ability)] as const),
    ['Perks', (sheet) => listed(sheet.perks.map(perkInWords)) || 'none'],
    ['base Health', (sheet) => sheet.baseHealth],
    ['Health', (sheet) => sheet.health],
    ['DP', (sheet) => sheet.dp],
    ['standing', (sheet) => (sheet.named ? 'named' : 'unnamed')],
  ];
  return readings.flatMap(([label, read]) =>
    read(before) === read(after) ? [] : `${label} ${read(before)} → ${read(after)}`,
  );
}

export function difference(was: Records, is: Records, character: Character): Difference {
  const ticksIn = (records: Records) =>
    records.list(TICK).flatMap((tick) => (tick.character === character.id ? tick.ability : []));
  const gained = ticksIn(is).filter((ability) => !ticksIn(was).includes(ability));
  const byHand =
    gained.length > 0 ? `It would have ticked ${listed(gained)}: a check with that ticks it now.` : undefined;
  return { answer: adjustment(was, is, character), byHand };
}

/** What puts a character's Health right when a roll is amended too late to be played again. */
function adjustment(was: Records, is: Records, { id, name }: Character): Answer | undefined {
  const [before, after] = [was, is].map((records) => records.get(SHEET, id)?.sheet.health);
  if (before === undefined || after === undefined || before === after) return undefined;
  const healthChange = after - before;
  return {
    label: `${name}: ${signed(healthChange)} Health`,
    type: 'character.adjust',
    input: { character: id, healthChange },
  };
}

export const adjustmentActions = {
  'character.adjust': action({
    summary: 'Changes any number on a sheet. `characteristics` and `abilities` are merged in.',
    input: edits,
    may: onlyGm,
    run(table, input) {
      const { character, sheet: before } = figureOf(table, input.character);
      const sheet = edited(table, before, input);
      if (Object.keys(sheet.abilities).length > MOST_ON_A_SHEET) {
        refuse('sheet-full', `A sheet takes at most ${MOST_ON_A_SHEET} Abilities.`, 'abilities');
      }
      table.audience = detailsOf(character);
      if (input.health !== undefined) table.enforce(whyNotThatHealthy(sheet));
      if (isOut(before)) keepRound(table, character.id);
      saveSheet(table, character, sheet);
      table.tell(sheetNote(character, `is edited by the GM: ${differences(before, sheet).join(', ') || 'no change'}.`));
    },
  }),

  rest: action({
    summary: 'Restores Health, in full unless an `amount` is given, to the party or to those named (HR9).',
    input: z.strictObject({ characters: ids(MOST_FIGHTERS).optional(), amount: wholeNumber(1, 100_000).optional() }),
    may: onlyGm,
    run(table, { characters = party(table).map((one) => one.id), amount }) {
      if (characters.length === 0) refuse('nobody', 'There is nobody to rest.', 'characters');
      for (const { character, sheet } of characters.map((one) => figureOf(table, one))) {
        const rested = restore(sheet, amount);
        if (isOut(sheet)) keepRound(table, character.id);
        saveSheet(table, character, rested);
        table.tell(sheetNote(character, `rests, and has ${rested.health} of ${maxHealth(rested)} Health.`));
      }
    },
  }),
};
