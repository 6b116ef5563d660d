import { openTable } from './table.js';

/** A Story d20 table where One plays Aldric, who has no Elvish, and Two plays Mira, who has. */
export async function storyParty(options) {
  const table = await openTable('story-d20', options);
  const { one, two } = table;
  const create = (seat, name, more) => seat.createCharacter({ name, background: 'Sailor', languages: [], ...more });
  return {
    ...table,
    create,
    aldric: await create(one, 'Aldric', { languages: ['Common', 'Dwarvish'], features: ['Sworn Blade'] }),
    mira: await create(two, 'Mira', { languages: ['Common', 'Elvish'], features: ['Touched by the Dawn'] }),
  };
}

/** The lines of the newest card that a seat can see. */
export async function latestCard(seat) {
  return (await seat.latest()).card.facts.map(({ text, total }) => (total === undefined ? text : `${text} [${total}]`));
}
