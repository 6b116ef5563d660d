import { z } from 'zod/v4';
import { findNamed } from '../../common/names.ts';
import { numbered } from '../../common/words.ts';
import { equip, findAbility, type Gear, innate, matchup, newSheet } from '../../rules/here-be-dragons/index.ts';
import { name, wholeNumber } from '../../table/actions/inputs.ts';
import { fighterCount, sidesOf } from '../../table/content/fight-file.ts';
import type { EntriesOf } from '../../table/content/sections.ts';
import type { SECTIONS } from './content.ts';
import { characteristics, level, MOST_ON_A_SHEET, targetCount } from './schemas.ts';

/** A fight for `dracones forecast`. Its fighters may name the Abilities, gear and templates of `starter`. */
export function fightFile(starter: EntriesOf<typeof SECTIONS>) {
  const { abilities } = starter;
  const allGear: Gear[] = [...starter.gear, ...starter.immunities.map(innate)];
  const abilityName = z.enum(abilities.flatMap((ability) => [ability.name, ...(ability.aliases ?? [])]));
  const spelled = (typed: string) => findAbility(abilities, typed)?.name ?? typed;

  const fighter = z.strictObject({
    name,
    template: z.enum(starter.npcs.map((npc) => npc.name)).optional(),
    named: z.boolean().optional(),
    count: fighterCount,
    abilities: z
      .partialRecord(abilityName, level)
      .refine(
        (all) => new Set(Object.keys(all).map(spelled)).size === Object.keys(all).length,
        'An Ability is here twice, under two names.',
      )
      .optional(),
    characteristics: characteristics.optional(),
    gear: z
      .array(z.enum(allGear.map((item) => item.name)))
      .max(MOST_ON_A_SHEET)
      .optional(),
    health: wholeNumber(1, 100_000).optional(),
    attack: abilityName.optional(),
    targets: targetCount.optional(),
  });

  function contenders(
    side: string,
    { template = '', count, attack, targets, ...given }: z.output<typeof fighter>,
    baseHealth?: number,
  ) {
    const { immunities = [], perks: _unused, ...outline } = { ...findNamed(starter.npcs, template), ...given };
    const items = [...(outline.gear ?? []), ...immunities].flatMap((item) => findNamed(allGear, item) ?? []);
    const levels = Object.entries(outline.abilities ?? {}).map(([typed, value = 0]) => [spelled(typed), value]);
    const gear = items.reduce<Gear[]>((worn, item) => equip(worn, item), []);
    const whole = newSheet({ ...outline, abilities: Object.fromEntries(levels), gear, baseHealth });
    const sheet = { ...whole, health: given.health ?? whole.health };
    return numbered(given.name, count).map((called) => ({
      name: called,
      side,
      sheet,
      attack: attack ? findAbility(abilities, attack) : undefined,
      targets,
    }));
  }

  return z
    .strictObject({
      game: z.literal('here-be-dragons'),
      baseHealth: wholeNumber(1, 1000).optional(),
      sides: sidesOf(fighter),
    })
    .transform(({ sides, baseHealth }) => {
      const fighters = Object.entries(sides).flatMap(([side, listed]) =>
        listed.flatMap((one) => contenders(side, one, baseHealth)),
      );
      return matchup({ fighters, abilities });
    });
}
