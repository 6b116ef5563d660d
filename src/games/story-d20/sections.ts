import { z } from 'zod/v4';
import { line, name } from '../../table/actions/inputs.ts';
import { contentOf } from '../../table/content/content.ts';
import type { EntriesOf, Sections } from '../../table/content/sections.ts';
import { bonus, EFFECT_FIELDS, feature, hitPoints, itemKind, MOST, namedDefence, notation, prose } from './schemas.ts';

const titled = name.meta({ title: 'Name' });
const names = (title: string, most: number) => z.array(name).max(most).optional().meta({ title });
const languages = names('Languages', MOST.languages);

/** A character in a few words: an NPC, a template for one, or a fighter in a forecast. */
export const outline = z.strictObject({
  name: titled,
  text: prose.optional().meta({ title: 'Description' }),
  hitPoints: hitPoints.optional().meta({ title: 'Hit points' }),
  proficiency: bonus.optional().meta({ title: 'Proficiency bonus' }),
  trained: line.optional().meta({ title: 'Training', description: 'Why its attacks add proficiency, if they do.' }),
  damage: notation.optional().meta({ title: 'Damage without a weapon' }),
  items: names('Items', MOST.items),
  features: names('Features', MOST.features),
  defence: namedDefence.optional().meta({ title: 'Standing defence' }),
  languages,
});

export type Outline = z.output<typeof outline>;

export const sections = {
  languages: {
    label: 'Languages',
    noun: 'language',
    entry: z.strictObject({
      name: titled.regex(/^[^[\]]*$/, 'A language’s name goes in a tag, so it cannot have square brackets.'),
      text: line.optional().meta({ title: 'Description' }),
    }),
  },
  backgrounds: {
    label: 'Backgrounds',
    noun: 'background',
    entry: z.strictObject({ name: titled, text: prose.default('').meta({ title: 'Description' }), languages }),
    references: { languages: 'languages' },
  },
  features: { label: 'Features', noun: 'feature', entry: feature, proposable: true, onlyFor: EFFECT_FIELDS },
  items: { label: 'Items', noun: 'item', entry: itemKind },
  npcs: {
    label: 'NPC templates',
    noun: 'NPC template',
    entry: outline,
    secret: true,
    references: { items: 'items', features: 'features', languages: 'languages' },
  },
} satisfies Sections;

export type Content = EntriesOf<typeof sections>;

export const content = contentOf(sections);
