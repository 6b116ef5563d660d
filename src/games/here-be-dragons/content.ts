import { z } from 'zod/v4';
import { AUTHORS_NUMBERS, type StartingNumbers } from '../../rules/here-be-dragons/index.ts';
import { name, wholeNumber } from '../../table/actions/inputs.ts';
import { contentOf } from '../../table/content/content.ts';
import type { Sections } from '../../table/content/sections.ts';
import type { Records } from '../../table/records/records.ts';
import { numbersOf } from '../../table/settings.ts';
import {
  characteristic,
  characteristics,
  described,
  difficulty,
  gear,
  immunity,
  levels,
  names,
  perk,
  titled,
} from './schemas.ts';

const fewNames = z.array(name).max(20).optional();

const ability = z.strictObject({
  ...titled,
  characteristic: characteristic.meta({ title: 'Characteristic' }),
  advanced: z.boolean().optional().meta({ title: 'Advanced', description: 'It cannot be rolled without a point.' }),
  attack: z
    .enum(['close', 'ranged', 'power'])
    .optional()
    .meta({ title: 'Attacks', description: 'With weapons of that range, or as a power that needs none.' }),
  heals: z.boolean().optional().meta({ title: 'Heals' }),
  defences: fewNames.meta({ title: 'Defended by', description: 'Reactions, if none is listed.' }),
  aliases: fewNames.meta({ title: 'Also called' }),
  ...described,
});

const award = z.strictObject({
  ...titled,
  to: z
    .enum(['everyone', 'chosen'])
    .default('chosen')
    .meta({ title: 'Goes to', description: 'The whole party, or those whom the GM picks.' }),
});

const npc = z.strictObject({
  ...titled,
  named: z.boolean().default(true).meta({ title: 'Named', description: 'One hit takes out whoever is not.' }),
  characteristics: characteristics.optional().meta({ title: 'Characteristics' }),
  abilities: levels.optional().meta({ title: 'Abilities' }),
  perks: names.optional().meta({ title: 'Perks' }),
  gear: names.optional().meta({ title: 'Gear' }),
  immunities: fewNames.meta({ title: 'Immunities' }),
});

const sampleDifficulty = z.strictObject({
  ...titled,
  difficulty: difficulty.meta({ title: 'Difficulty' }),
  ...described,
});

export const SECTIONS = {
  abilities: { label: 'Abilities', noun: 'Ability', entry: ability, references: { defences: 'abilities' } },
  perks: { label: 'Perks', noun: 'Perk', entry: perk, proposable: true, references: { ability: 'abilities' } },
  gear: {
    label: 'Gear',
    noun: 'piece of gear',
    entry: gear,
    onlyFor: { range: ['weapon'], bonus: ['weapon'], damageType: ['weapon'], protection: ['armour', 'shield'] },
  },
  immunities: { label: 'Immunities', noun: 'Immunity', entry: z.strictObject({ ...titled, ...immunity.shape }) },
  awards: { label: 'Development Point criteria', noun: 'criterion', entry: award },
  difficulties: { label: 'Guide to difficulty', noun: 'difficulty', entry: sampleDifficulty },
  npcs: {
    label: 'NPC templates',
    noun: 'NPC template',
    entry: npc,
    secret: true,
    references: { abilities: 'abilities', perks: 'perks', gear: 'gear', immunities: 'immunities' },
  },
} satisfies Sections;

export const content = contentOf(SECTIONS);

export const NUMBERS = z.strictObject({
  spread: z
    .array(wholeNumber(1, 100))
    .min(1)
    .max(20)
    .default([...AUTHORS_NUMBERS.spread])
    .meta({ title: 'Levels of a new character’s Abilities' }),
  baseHealth: wholeNumber(1, 1000)
    .default(AUTHORS_NUMBERS.baseHealth)
    .meta({ title: 'Base Health', description: 'Sheets that exist keep theirs.' }),
});

export function startingNumbers(records: Records): StartingNumbers {
  return numbersOf(records, AUTHORS_NUMBERS);
}
