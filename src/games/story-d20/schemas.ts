import { z } from 'zod/v4';
import { Refused, refuse } from '../../common/refusal.ts';
import { parse } from '../../dice/parse.ts';
import { distributionOf } from '../../odds/distribution.ts';
import { EFFECT_KINDS } from '../../rules/story-d20/sheet.ts';
import { DEFAULT_DAMAGE, STARTING_NUMBERS } from '../../rules/story-d20/starting-numbers.ts';
import { id, line, longText, name, wholeNumber } from '../../table/actions/inputs.ts';

/** The most that one sheet can hold, each far above real use. */
export const MOST = {
  features: 50,
  effects: 20,
  items: 100,
  languages: 100,
  sources: 10,
  fighters: 200,
  dice: 20,
} as const;

export const hitPoints = wholeNumber(1, 100_000);
export const bonus = wholeNumber(-1000, 1000);
export const sides = wholeNumber(2, 1000);
export const prose = longText(2000);

export const sheetNumbers = {
  hitPoints: wholeNumber(0, 1_000_000),
  hitDie: wholeNumber(2, 100),
  proficiency: bonus,
  maxLanguages: wholeNumber(0, 1000),
  maxItems: wholeNumber(0, 1000),
  advances: wholeNumber(0, 1000),
};

/** Notation whose odds are quick to compute, since sheets and forecasts rank weapons by them. */
export const notation = z
  .string()
  .trim()
  .max(60)
  .check(({ value, issues }) => {
    if (issues.length > 0) return;
    try {
      const expression = parse(value);
      // An effect's amount is added at the end, where it would be lost after either of these.
      if (/#|adv|dis/i.test(value.replace(/\[.*?\]/g, '')))
        refuse('not-plain-dice', 'Give just the dice, such as 1d8+1.');
      if (expression.dice > MOST.dice) refuse('too-many-dice', `Use at most ${MOST.dice} dice.`);
      distributionOf(expression, 'quick');
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      issues.push({ code: 'custom', input: value, message: error.message });
    }
  });

/** The kinds of effect that take each of these fields. */
export const EFFECT_FIELDS = { dice: ['damage', 'healing'], amount: ['damage', 'healing', 'bonus', 'hitPoints'] };

const effect = z
  .strictObject({
    name: name.meta({ title: 'Effect' }),
    kind: z.enum(EFFECT_KINDS).meta({ title: 'Kind' }),
    text: line.optional().meta({ title: 'What it does' }),
    amount: bonus.optional().meta({ title: 'Amount', description: 'For a bonus, hit points, damage or healing.' }),
    dice: notation.optional().meta({ title: 'Dice', description: 'For damage or healing, such as 1d6.' }),
  })
  .check(({ value, issues }) => {
    const fault = (field: string, message: string) =>
      issues.push({ code: 'custom', input: value, path: [field], message: `“${value.name}” ${message}` });
    const takesDice = EFFECT_FIELDS.dice.includes(value.kind);
    const takesAmount = EFFECT_FIELDS.amount.includes(value.kind);
    if (value.dice !== undefined && !takesDice) fault('dice', 'cannot have dice. Only damage and healing do.');
    else if (value.amount !== undefined && !takesAmount) fault('amount', 'is of a kind that takes no amount.');
    else if (takesAmount && value.amount === undefined && value.dice === undefined) {
      fault('kind', takesDice ? 'needs dice or an amount.' : 'needs an amount.');
    }
  });

export const feature = z.strictObject({
  name: name.meta({ title: 'Name' }),
  description: prose.default('').meta({ title: 'Description' }),
  effects: z.array(effect).max(MOST.effects).default([]).meta({ title: 'Effects' }),
});

export const itemKind = z.strictObject({
  name: name.meta({ title: 'Name' }),
  text: line.optional().meta({ title: 'Description' }),
  damage: notation.optional().meta({ title: 'Damage', description: 'For a weapon, such as 1d8.' }),
  die: sides.optional().meta({ title: 'Die', description: 'The sides of its die of supply or fragility.' }),
  ladder: z
    .array(sides)
    .min(1)
    .max(20)
    .refine(
      (steps) => steps.every((step, index) => step < (steps[index - 1] ?? Number.POSITIVE_INFINITY)),
      'List a ladder’s dice from largest to smallest.',
    )
    .optional()
    .meta({ title: 'Ladder', description: 'The dice that it steps down through, if not 12, 10, 8, 6, 4.' }),
});

/** The inputs of any d20 roll. */
export const approach = {
  proficiency: line.optional().describe('Why the background or training applies.'),
  modifier: bonus.optional(),
  advantage: z.array(line.min(1)).max(MOST.sources).optional().describe('Reasons.'),
  disadvantage: z.array(line.min(1)).max(MOST.sources).optional().describe('Reasons.'),
  effects: z.array(name).max(MOST.effects).optional().describe('The names of the effects invoked.'),
  item: id.optional(),
};

const style = z.enum(['dodge', 'absorb']).default('dodge').meta({ title: 'Style' });

export const defence = z.strictObject({ style, ...approach });

/** It has only what always holds: effects and advantage belong to a moment. */
export const standingDefence = defence.pick({ style: true, proficiency: true, item: true });

/** A standing defence for a character who does not exist yet, so its item has a name and no id. */
export const namedDefence = z.strictObject({
  style,
  proficiency: line.optional().meta({ title: 'Why proficiency applies' }),
  item: name.optional().meta({ title: 'Absorbs with', description: 'One of its items.' }),
});

const start = STARTING_NUMBERS;

export const numbers = z.strictObject({
  hitDie: z.literal([4, 6, 8, 10, 12]).default(6).meta({ title: 'Starting hit die' }),
  proficiency: wholeNumber(0, 100).default(start.proficiency).meta({ title: 'Starting proficiency' }),
  maxLanguages: wholeNumber(0, MOST.languages).default(start.maxLanguages).meta({ title: 'Starting languages' }),
  maxItems: wholeNumber(0, MOST.items).default(start.maxItems).meta({ title: 'Items that can be carried' }),
  features: wholeNumber(0, MOST.features).default(start.features).meta({ title: 'Starting features' }),
  defaultDamage: notation.default(DEFAULT_DAMAGE).meta({ title: 'Damage without a weapon' }),
});

export type Numbers = z.output<typeof numbers>;

export const DEFAULT_NUMBERS: Numbers = numbers.parse({});

/** An entry's name, or the entry written out. A fault in one that is written out is reported as it is. */
export function namedOr<Written extends z.ZodObject>(written: Written) {
  return z.union([name, written], {
    error: ({ errors, input }) => errors[typeof input === 'string' ? 0 : 1]?.[0]?.message,
  });
}
