import { SLUG, VERA } from './moves.js';
import { openTable } from './table.js';

/** A table where `one` plays Slug and `two` plays Vera. */
export async function openParty(options) {
  const table = await openTable('here-be-dragons', options);
  const { gm, one, two } = table;
  const create = async (seat, type, input) => (await seat.act(type, input)).character;
  return {
    ...table,
    slug: await create(one, 'character.create', {
      name: 'Slug',
      abilities: SLUG,
      perk: 'Steady Hand',
      gear: ['Pistol'],
    }),
    vera: await create(two, 'character.create', { name: 'Vera', abilities: VERA, perk: 'Night Nurse' }),
    npc: (name, input) => create(gm, 'npc.create', { name, ...input }),
    /** The lines of the latest card that a seat sees. */
    lines: async (seat) => (await seat.latest()).card.facts.map(({ text }) => text),
    todos: () => gm.view().prompts.filter(({ kind }) => kind === 'todo'),
  };
}
