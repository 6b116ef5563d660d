import { openTable } from './table.js';

/** A Story d20 table at which One plays Pip, who knows Elvish, and Two plays Mira, who does not. */
export async function openParty(options) {
  const table = await openTable('story-d20', options);
  const create = async (seat, name, languages) =>
    (await seat.act('character.create', { name, background: 'Sailor', languages })).character;
  return {
    ...table,
    pip: await create(table.one, 'Pip', ['Common', 'Elvish']),
    mira: await create(table.two, 'Mira', ['Common']),
  };
}

/** A card's lines as one text. */
export const cardText = (entry) => entry.card.facts.map(({ text }) => text).join('\n');
