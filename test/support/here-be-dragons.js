import { SLUG, VERA } from './moves.js';
import { openTable } from './table.js';

/** A table where `one` plays Slug and `two` plays Vera. */
export async function dragonsParty(options) {
  const table = await openTable('here-be-dragons', options);
  const { gm, one, two } = table;
  return {
    ...table,
    slug: await one.createCharacter({ name: 'Slug', abilities: SLUG, perk: 'Steady Hand', gear: ['Pistol'] }),
    vera: await two.createCharacter({ name: 'Vera', abilities: VERA, perk: 'Night Nurse' }),
    /** The lines of the latest card that a seat sees. */
    lines: async (seat) => (await seat.latest()).card.facts.map(({ text }) => text),
    todos: () => gm.view().prompts.filter(({ kind }) => kind === 'todo'),
  };
}
