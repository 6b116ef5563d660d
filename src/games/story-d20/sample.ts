import type { Game } from '../../table/game.ts';

const HEROES = [
  {
    name: 'Aldric',
    background: 'A disgraced envoy, who has dined at every court in the north and been thrown out of two.',
    languages: ['Common', 'Dwarvish', 'Giant', 'Orcish'],
    features: ['Sworn Blade', 'Silver Tongue'],
    items: ['Sword', 'Wooden shield', 'Signet ring', 'Purse of silver'],
    defence: { style: 'absorb', proficiency: 'Raised to sword and shield', item: 'Wooden shield' },
  },
  {
    name: 'Mira',
    background: 'A runaway apprentice, who swept a wizard’s floor for six years and read everything left open.',
    languages: ['Common', 'Draconic', 'Elvish'],
    features: ['Ember in the Palm', 'Ink-Stained', 'Touched by the Dawn'],
    items: ['Quarterstaff', 'Lantern and oil', 'Glass charm'],
    defence: { style: 'dodge', proficiency: 'Six years of ducking spells' },
  },
  {
    name: 'Nettle',
    background: 'A goblin river smuggler, who knows every lock, weir and bribable bailiff between here and the sea.',
    languages: ['Common', 'Goblin'],
    features: ['Warren-Born', 'Light Fingers', 'A Raven Called Bishop'],
    items: ['Dagger', 'Lockpicks', 'Rope', 'Fire flasks'],
    defence: { style: 'dodge', proficiency: 'A lifetime on slippery decks' },
  },
];

const OPENING = `The ferry at Heron’s Reach has crossed every dusk for two hundred years. Tonight it drifts in empty, with its lantern lit and a wet bell on the seat.

The ferryman’s widow looks at the bell, and then at you. [language=Elvish]That hung in the drowned chapel. Do not let it ring three times.[/language] Out in the reeds, somebody mutters. [language=Goblin]Wait until the tall one puts down his shield.[/language]

The bell rings once, all by itself. What do you do?`;

const INSCRIPTION = `Two lines run round the rim, cut by different hands.

[language=Dwarvish]Cast by Hild Orrun, to wake the sleeper if ever the river should run dry.[/language]

[language=Draconic]Wake me for less, and I shall want breakfast.[/language]`;

const NOTES = `A young dragon sleeps in the drowned chapel, and the third ring wakes it. The goblins stole the bell to sell, and dropped it when it rang. The ferryman is alive, up the chapel’s steeple.

Each hero understands a different part of the opening and of the inscription, so let them compare notes. Reveal the raiders when someone searches the reeds (difficulty 12).`;

/** "The Empty Ferry": three heroes to claim, each of whom understands something that the others do not. */
export const sample: Game['sample'] = async (act) => {
  for (const hero of HEROES) await act('character.create', hero);
  await act('npc.create', { name: 'The widow', template: 'Villager', languages: ['Common', 'Elvish'] });
  await act('npc.create', { name: 'Goblin raider', template: 'Goblin raider', count: 3, hidden: true });
  await act('npc.create', { name: 'The sleeper', template: 'Young dragon', hidden: true });
  await act('note.set', { text: NOTES });
  await act('handout.create', { title: 'The bell’s inscription', text: INSCRIPTION });
  await act('post', { text: OPENING });
};
