import { z } from 'zod/v4';
import { CHARACTERISTICS, GEAR_KINDS } from '../../rules/here-be-dragons/index.ts';
import { line, name, wholeNumber } from '../../table/actions/inputs.ts';

/** The most Abilities, Perks or pieces of gear that one sheet takes. */
export const MOST_ON_A_SHEET = 300;
export const MOST_FIGHTERS = 1000;
export const MOST_TARGETS = 100;

export const targetCount = wholeNumber(1, MOST_TARGETS);
export const level = wholeNumber(0, 1000);
export const points = wholeNumber(0, 100_000);
export const modifier = wholeNumber(-1000, 1000);
export const difficulty = wholeNumber(0, 1000);
export const characteristic = z.enum(CHARACTERISTICS);
export const names = z.array(name).max(MOST_ON_A_SHEET);

export const levels = z
  .record(name, level)
  .refine((all) => Object.keys(all).length <= MOST_ON_A_SHEET, `A sheet takes at most ${MOST_ON_A_SHEET} Abilities.`);

export const characteristics = z.strictObject({
  body: level.optional().meta({ title: 'Body' }),
  mind: level.optional().meta({ title: 'Mind' }),
  spirit: level.optional().meta({ title: 'Spirit' }),
});

export const titled = { name: name.meta({ title: 'Name' }) };
export const described = { text: line.optional().meta({ title: 'Description' }) };

export const perk = z.strictObject({
  ...titled,
  ability: name.optional().meta({ title: 'Offered by' }),
  modifier: modifier.optional().meta({ title: 'Modifier', description: 'Added when it is invoked: usually 2.' }),
  ...described,
});

export const immunity = z.strictObject({
  to: name.meta({ title: 'Type of damage' }),
  degree: z.enum(['complete', 'partial']).meta({ title: 'Degree', description: 'Partial halves the damage.' }),
});

export const gear = z
  .strictObject({
    ...titled,
    kind: z.enum(GEAR_KINDS).meta({ title: 'Kind' }),
    range: z.enum(['close', 'ranged']).optional().meta({ title: 'Range' }),
    bonus: level.optional().meta({ title: 'Bonus', description: 'Small 1, average 2, large 3.' }),
    damageType: name.optional().meta({ title: 'Type of damage', description: 'Such as fire.' }),
    protection: level.optional().meta({ title: 'Protection', description: 'Light 1, medium 2, heavy 3.' }),
    immunities: z.array(immunity).max(20).optional().meta({ title: 'Immunities' }),
    ...described,
  })
  .refine(({ kind, bonus }) => kind === 'weapon' || !bonus, {
    path: ['bonus'],
    error: 'Only a weapon has a bonus. Armour and shields have protection.',
  });
