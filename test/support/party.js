import { openTable } from './table.js';

/**
 * For tests of the table itself, which need a game but none of its features. In Story d20, One plays
 * Pip, who knows Elvish, and Two plays Mira, who does not.
 */
export async function openParty(options) {
  const table = await openTable('story-d20', options);
  const create = (seat, name, languages) => seat.createCharacter({ name, background: 'Sailor', languages });
  return {
    ...table,
    pip: await create(table.one, 'Pip', ['Common', 'Elvish']),
    mira: await create(table.two, 'Mira', ['Common']),
  };
}

/** A card's lines as one text. */
export const cardText = (entry) => entry.card.facts.map(({ text }) => text).join('\n');
