// The inputs of the features benchmark: an ordinary evening, a large one, and ten times that where the limits allow.
import { SLUG } from '../test/support/moves.js';

export const SIZES = [
  { name: 'Small', npcs: 6, fighters: 6, post: 500, pack: 20 },
  { name: 'Large', npcs: 300, fighters: 60, post: 50_000, pack: 2_000 },
  { name: 'Ten times', npcs: 3_000, fighters: 600, post: 100_000, pack: 9_000 },
];

const PARAGRAPH =
  'The tide had *turned* by the time we reached the quay, and the ferryman would not meet our eyes. ' +
  'Somewhere under the water a bell was ringing, slow and **patient**, as if it had all night.\n\n';

export const postOf = (length) => PARAGRAPH.repeat(Math.ceil(length / PARAGRAPH.length)).slice(0, length);

export function packOf(entries, edition = 0) {
  const perk = (_, index) => `  - { name: Knack ${index}, ability: Stealth, modifier: 2, text: Edition ${edition} }`;
  return ['game: here-be-dragons', 'name: Knacks', 'perks:', ...Array.from({ length: entries }, perk)].join('\n');
}

export const fightFileOf = (fighters) => `game: here-be-dragons
sides:
  Heroes: [{ name: Hero, count: ${fighters / 3}, abilities: { Brawling: 5 }, gear: [Sword, Light armour] }]
  Foes: [{ name: Thug, named: false, count: ${(2 * fighters) / 3}, abilities: { Brawling: 2 } }]
`;

/** A table with a hero, a crowd of NPCs and a fight among some of them. */
export async function battleOf(client, { npcs, fighters }) {
  const { gm, one, two } = await client.openTable('here-be-dragons');
  const { character: hero } = await one.act('character.create', { name: 'Slug', abilities: SLUG, perk: 'Steady Hand' });
  const foes = [];
  while (foes.length < npcs) {
    const count = Math.min(100, npcs - foes.length);
    foes.push(...(await gm.act('npc.create', { name: 'Guard', named: true, count })).characters);
  }
  await gm.act('fight.start', { fighters: [hero, ...foes.slice(0, fighters - 1)] });
  return { gm, one, two, hero, foes };
}
