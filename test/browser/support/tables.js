const ABILITIES = { Brawling: 5, Stealth: 4, Reactions: 3, Awareness: 1, Athletics: 1, Persuasion: 1 };

/** A table of Here Be Dragons at which One plays Rock and Two plays Pip. */
export async function castTable(server) {
  const seats = await server.openTable('here-be-dragons');
  const create = async (seat, name) =>
    (await seat.act('character.create', { name, abilities: ABILITIES, perk: 'Lucky' })).character;
  return { ...seats, rock: await create(seats.one, 'Rock'), pip: await create(seats.two, 'Pip') };
}
