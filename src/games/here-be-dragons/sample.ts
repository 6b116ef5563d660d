import type { Game } from '../../table/game.ts';

const SLEUTHS = [
  {
    name: 'Slug Malone',
    abilities: { 'Ranged Combat': 5, Reactions: 4, Stealth: 3, Brawling: 1, Driving: 1, Intimidation: 1 },
    perk: 'Steady Hand',
    gear: ['Pistol', 'Brass knuckles', 'Light armour'],
  },
  {
    name: 'Dr Vera Quill',
    abilities: { Medicine: 5, Sorcery: 4, Awareness: 3, Persuasion: 1, Reactions: 1, Willpower: 1 },
    perk: 'Coroner',
    gear: ['Doctor’s bag', 'Lantern'],
  },
  {
    name: 'Rock Okafor',
    abilities: { Brawling: 5, Athletics: 4, Archaeology: 3, Deduction: 1, Endurance: 1, Reactions: 1 },
    perk: 'Prizefighter',
    gear: ['Step ladder', 'Rope', 'Light armour'],
  },
  {
    name: 'Kit Sparrow',
    abilities: { Stealth: 5, Lockpicking: 4, 'Ranged Combat': 3, Awareness: 1, Disguise: 1, Reactions: 1 },
    perk: 'Soft Tread',
    gear: ['Throwing knife', 'Lockpicks', 'Camera'],
  },
];

const OPENING = `Midnight at the Maritime Museum, and rain on the skylight. The night porter sent for you, and then had to sit down.

The case that held the **Vasco map** is locked, unbroken and empty. The curator, Miss Aldous, is gone too. Her tea is still warm, and a line of wet footprints leads from the case straight into a wall.

Far below your feet, an engine coughs and starts. What do you do?`;

const NOTE = `*Found under the saucer, in pencil:*

K. was never after the coastline. It is the dragon in the corner: **it points**. If I am not back by one, try the whale.`;

const SOLUTION = `Dr Krane, the museum’s patron, has taken the map and Miss Aldous, who alone can read it. Its dragon points to a sunken bullion ship. His launch leaves the flooded cellar at one.

Awareness 10 finds her note: show the handout. Deduction 10 or Archaeology 10 finds that the stuffed whale’s eye opens the wall. Stealth against the thugs’ Awareness gets down the stairs unseen.

In the cellar, reveal Krane and the thugs and start a fight. He gives up when they fall, and asks whether anyone has wondered why the dragon is drawn life size.`;

/** "The Vasco Map": four sleuths to claim, a locked case, and a villain in the cellar. */
export const sample: Game['sample'] = async (act) => {
  for (const sleuth of SLEUTHS) await act('character.create', sleuth);
  await act('npc.create', { name: 'The night porter', named: false, abilities: { Awareness: 1 } });
  await act('npc.create', { name: 'Dr Krane', template: 'Mastermind', hidden: true });
  await act('npc.create', { name: 'Thug', template: 'Thug', count: 3, hidden: true });
  await act('note.set', { text: SOLUTION });
  await act('handout.create', { title: 'Miss Aldous’s note', text: NOTE, hidden: true });
  await act('post', { text: OPENING });
};
