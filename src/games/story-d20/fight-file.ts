import { z } from 'zod/v4';
import { findNamed } from '../../common/names.ts';
import { refuse } from '../../common/refusal.ts';
import { numbered } from '../../common/words.ts';
import { matchup } from '../../rules/story-d20/matchup.ts';
import { line } from '../../table/actions/inputs.ts';
import { fighterCount, sidesOf } from '../../table/content/fight-file.ts';
import { type LookUp, sheetFrom } from './outfit.ts';
import { DEFAULT_NUMBERS, MOST, notation } from './schemas.ts';
import { type Content, outline } from './sections.ts';

/** A fight for `dracones forecast`. Its fighters may name the templates, items and features of `starter`. */
export function fightFile(starter: Content) {
  const nameIn = (section: keyof Content) => z.enum(starter[section].map((entry) => entry.name));
  const lookUp: LookUp = (section, wanted) =>
    findNamed<Content[typeof section][number]>(starter[section], wanted) ??
    refuse('unknown-name', `The starter pack has no “${wanted}”.`);

  const fighter = outline.omit({ text: true, languages: true }).extend({
    template: nameIn('npcs').optional(),
    count: fighterCount,
    trained: z.union([z.boolean(), line]).optional(),
    items: z.array(nameIn('items')).max(MOST.items).optional(),
    features: z.array(nameIn('features')).max(MOST.features).optional(),
  });

  function fighters({ template, count, ...given }: z.output<typeof fighter>) {
    const { trained, ...whole } = { ...(template ? lookUp('npcs', template) : undefined), ...given };
    let items = 0;
    const sheet = sheetFrom(whole, DEFAULT_NUMBERS, lookUp, () => `${items++}`);
    return numbered(given.name, count).map((called) => ({ name: called, sheet, trained: Boolean(trained) }));
  }

  return z
    .strictObject({
      game: z.literal('story-d20'),
      defaultDamage: notation.optional(),
      sides: sidesOf(fighter),
    })
    .transform(({ sides, defaultDamage }) =>
      matchup({
        defaultDamage,
        sides: Object.entries(sides).map(([side, listed]) => ({ name: side, fighters: listed.flatMap(fighters) })),
      }),
    );
}
