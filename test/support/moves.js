// What random play is made of. A move gives `[who, type, input]`; many are refused, as in real play.

export const SLUG = { 'Ranged Combat': 5, Reactions: 4, Stealth: 3, Brawling: 1, Driving: 1, Athletics: 1 };
export const VERA = { Medicine: 5, Sorcery: 4, Awareness: 3, Persuasion: 1, Reactions: 1, Willpower: 1 };

async function castOf(table, heroes, foes) {
  const made = async (who, type, input) => (await table[who].act(type, input)).character;
  return {
    heroes: [
      { player: 'one', id: await made('one', 'character.create', heroes[0]) },
      { player: 'two', id: await made('two', 'character.create', heroes[1]) },
    ],
    foes: [await made('gm', 'npc.create', foes[0]), await made('gm', 'npc.create', foes[1])],
  };
}

const everyone = ({ heroes, foes }) => [...heroes.map(({ id }) => id), ...foes];
const sheetOf = ({ view, hero }) => view.characters.find(({ id }) => id === hero);
const itemOf = (turn) => turn.pick(sheetOf(turn).items)?.id ?? 'none';
const askedOf = ({ view, hero }) => view.prompts.find(({ character }) => character === hero)?.id ?? 'none';

export const TABLE_MOVES = [
  ({ player, hero }) => [player, 'post', { text: 'I look around, and count [[1d6]] doors.', as: hero }],
  ({ player }) => [player, 'roll', { notation: '2d6+1' }],
  ({ player, hero, pick }) => [player, 'conditions.set', { character: hero, conditions: pick([[], ['Soaked']]) }],
  (turn) => ['gm', 'call', { characters: [turn.hero], check: { ...turn.check, difficulty: 12 } }],
  (turn) => [turn.player, 'prompt.answer', { prompt: askedOf(turn) }],
  (turn) => [turn.player, 'check', { ...turn.check, character: turn.hero, difficulty: 12 }],
  (turn) => ['gm', 'fight.start', { fighters: everyone(turn) }],
  (turn) => ['gm', 'fight.start', { fighters: [turn.hero, turn.foe] }],
  () => ['gm', 'fight.end', {}],
  () => ['gm', 'handout.create', { title: 'A note', text: 'Meet me at **dawn**.' }],
];

const hereBeDragons = {
  cast: async (table) => ({
    check: { ability: 'Awareness' },
    ...(await castOf(
      table,
      [
        { name: 'Slug', abilities: SLUG, perk: 'Steady Hand' },
        { name: 'Vera', abilities: VERA, perk: 'Night Nurse' },
      ],
      [
        { name: 'Dr Krane', named: true, abilities: { Brawling: 4 } },
        { name: 'Thug', named: false },
      ],
    )),
  }),
  moves: [
    ({ view, anyone }) => [
      'gm',
      'attack',
      { character: view.fight?.current ?? anyone(), ability: 'Brawling', targets: [anyone()] },
    ],
    ({ player, hero, foes }) => [player, 'attack', { character: hero, ability: 'Ranged Combat', targets: foes }],
    ({ foe, hero }) => [
      'gm',
      'attack',
      { character: foe, ability: 'Brawling', targets: [hero], modifier: 9, override: true },
    ],
    ({ heroes, hero }) => ['two', 'heal', { character: heroes[1].id, ability: 'Medicine', target: hero }],
    ({ hero, foe }) => [
      'gm',
      'contest',
      { character: hero, ability: 'Stealth', against: { character: foe, ability: 'Awareness' } },
    ],
    ({ anyone, pick }) => [
      'gm',
      'gear.add',
      { character: anyone(), item: pick(['Sword', 'Light armour', 'Medium shield']) },
    ],
    ({ hero, pick }) => ['gm', 'character.adjust', { character: hero, health: pick([0, 1, 8]), dp: 3 }],
    ({ player, hero, pick }) => [player, 'spend', { character: hero, characteristic: pick(['body', 'mind']) }],
    () => ['gm', 'turn.end', {}],
    ({ hero }) => ['gm', 'session.end', { fun: true, adventureEnded: false, standouts: [hero] }],
  ],
};

const storyD20 = {
  cast: async (table) => ({
    check: {},
    ...(await castOf(
      table,
      [
        { name: 'Pip', background: 'Sailor', languages: ['Common', 'Elvish'] },
        { name: 'Mira', background: 'Scholar', languages: ['Common'] },
      ],
      [{ name: 'Ogre', hitPoints: 12 }, { name: 'Rat' }],
    )),
  }),
  moves: [
    (turn) => [turn.player, 'attack', { character: turn.hero, target: turn.foe, proficiency: 'Brawls' }],
    (turn) => [turn.player, 'attack', { character: turn.hero, target: turn.foe, item: itemOf(turn) }],
    ({ foe, hero }) => ['gm', 'attack', { character: foe, target: hero, modifier: 9 }],
    ({ player, hero }) => [player, 'item.add', { character: hero, name: 'Old axe', die: 4, damage: '1d6' }],
    (turn) => [turn.player, 'item.use', { character: turn.hero, item: itemOf(turn) }],
    (turn) => [turn.player, 'item.give', { character: turn.hero, item: itemOf(turn), to: turn.pick(turn.heroes).id }],
    ({ hero }) => ['gm', 'advance.grant', { character: hero }],
    ({ player, hero, pick }) => [
      player,
      'advance',
      { character: hero, track: pick(['hitDie', 'proficiency', 'inventory']) },
    ],
    () => ['gm', 'post', { text: 'She says, [language=Elvish]the ferryman lies[/language].' }],
  ],
};

export const GAME_MOVES = { 'here-be-dragons': hereBeDragons, 'story-d20': storyD20 };
