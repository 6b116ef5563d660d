game: story-d20
name: Starter pack

languages:
  - { name: Common, text: 'The talk of markets and roads, patched together from all the rest.' }
  - { name: Draconic, text: 'Slow, hissing and exact. Spells and very old contracts are written in it.' }
  - { name: Dwarvish, text: 'Made to be carved, and to carry down a mine shaft.' }
  - { name: Elvish, text: 'Half sung, with eleven tenses for things that are over.' }
  - { name: Giant, text: 'Few words, each about the size of a barn.' }
  - { name: Goblin, text: 'Quick and spiky. Most of the verbs mean running.' }
  - { name: Orcish, text: 'Blunt in the mouth, and unexpectedly good for poetry.' }

backgrounds:
  - name: Disgraced envoy
    text: You know which fork to use, whom to flatter and where the back stairs are. One dinner went very badly.
    languages: [Common, Dwarvish, Elvish, Giant]
  - name: Border guard
    text: Ten winters on the wall taught you the spear, the weather and how people look when they lie about their cargo.
    languages: [Common, Orcish]
  - name: Runaway apprentice
    text: You swept a wizard's floor for six years and read everything that was left open.
    languages: [Common, Draconic, Elvish]
  - name: River smuggler
    text: Any boat, any knot, any night without a moon. You are owed a favour at every lock.
    languages: [Common, Goblin]
  - name: Hedge healer
    text: You have set bones, turned babies and talked a village out of burning you, twice.
    languages: [Common, Elvish]
  - name: Deep miner
    text: You can smell bad air, hear a roof make up its mind, and price a stone by licking it.
    languages: [Common, Dwarvish, Goblin]
  - name: Travelling player
    text: You have been nine kings and the back of a horse. You fence beautifully, provided the other person knows the moves.
    languages: [Common, Elvish, Orcish]
  - name: Rooftop thief
    text: Raised by the chimneys of a great city. Doors are for people with no imagination.
    languages: [Common, Goblin]
  - name: Lapsed pilgrim
    text: You walked a thousand miles to a shrine and found it shut. You still know all the prayers, and every inn.
    languages: [Common, Dwarvish, Giant]
  - name: Mountain shepherd
    text: Good with a sling, a dog and a long silence. The giants next door were decent neighbours.
    languages: [Common, Giant]
  - name: Mapmaker
    text: You measure, you sketch, you ask the locals. The blank corners keep you awake.
    languages: [Common, Draconic, Dwarvish, Orcish]
  - name: Retired pit fighter
    text: Forty bouts, thirty-eight wins and most of your teeth. You can read a crowd or a shoulder at a glance.
    languages: [Common, Orcish, Goblin]

features:
  - name: Sworn Blade
    description: You gave your word with your hand on the steel, and the steel took it seriously.
    effects:
      - { name: Sword, kind: skill, text: 'You are trained with any blade longer than your forearm.' }
      - { name: Hold the Line, kind: bonus, amount: 2, text: 'While you stand between a friend and harm.' }
      - { name: Name Your Foe, kind: permission, text: 'Challenge someone aloud. Everyone present knows if they refuse.' }
  - name: Ink-Stained
    description: You have read more books than is good for you, and remember the footnotes best.
    effects:
      - { name: Lore, kind: skill, text: 'Kings, curses, heraldry and who really built the tower.' }
      - { name: I Read About This, kind: permission, text: 'Once a scene, ask the GM one thing that a book would know.' }
  - name: Light Fingers
    description: Things come into your possession. You prefer not to dwell on how.
    effects:
      - { name: Thievery, kind: skill, text: 'Locks, pockets, latches and the traps that go with them.' }
      - { name: Lost in the Crowd, kind: advantage, text: 'To slip away or go unnoticed among many people.' }
      - { name: Case the Place, kind: permission, text: 'In any room, you have already noticed the second way out.' }
  - name: Touched by the Dawn
    description: Something bright once looked at you, and has never quite looked away.
    effects:
      - { name: Sense Evil, kind: permission, text: 'You know when real malice is near, and in which direction.' }
      - { name: Warm Hands, kind: healing, dice: 1d4, text: 'A touch and a quiet word close a wound.' }
  - name: Child of the Mountain
    description: Your people are dwarves, and were here before the valleys.
    effects:
      - { name: Stout, kind: hitPoints, amount: 2, text: 'You are built like a doorstep.' }
      - { name: Stone Speaks, kind: permission, text: 'Lay a hand on worked stone to learn its age and what is hollow behind it.' }
      - { name: Short Legs, kind: disadvantage, text: 'In a flat race.' }
  - name: Of the Long Twilight
    description: You are an elf. You remember this forest as an acorn.
    effects:
      - { name: Starlit Eyes, kind: permission, text: 'You see by starlight as others do at noon.' }
      - { name: Unhurried Step, kind: advantage, text: 'To move without sound or track out of doors.' }
  - name: Giant's Blood
    description: There was a very tall grandmother about whom the family says little.
    effects:
      - { name: Big-Boned, kind: hitPoints, amount: 3, text: 'There is simply more of you.' }
      - { name: Heave, kind: permission, text: 'You can lift what two strong people could: a gate, a cart, a pony.' }
      - { name: Hard to Miss, kind: disadvantage, text: 'To hide, squeeze through or pass as somebody else.' }
  - name: Warren-Born
    description: You are a goblin, the ninth of fourteen, and you always got some dinner.
    effects:
      - { name: Wriggle, kind: permission, text: 'If your head fits, so does the rest.' }
      - { name: Underfoot, kind: bonus, amount: 2, text: 'To dodge anything much bigger than you.' }
  - name: A Raven Called Bishop
    description: He is not a pet. He has merely been going the same way for six years.
    effects:
      - { name: Go and Look, kind: permission, text: 'Bishop scouts ahead and reports, briefly and rudely.' }
      - { name: Beak in the Eye, kind: advantage, text: 'Against a foe whom Bishop is pestering.' }
  - name: Friends in Low Places
    description: You have never forgotten a name or informed on one.
    effects:
      - { name: I Know Someone, kind: permission, text: 'In any town, name an old friend who will lend you a floor and a rumour.' }
      - { name: Streetwise, kind: skill, text: 'Prices, gangs and which guard can be bought.' }
  - name: Ember in the Palm
    description: You swallowed a spark as a child. It has been good company since.
    effects:
      - { name: Kindle, kind: permission, text: 'Light or snuff any small flame that you can see.' }
      - { name: Flung Fire, kind: damage, dice: 1d8, text: 'A fistful of flame, as far as you could throw a stone.' }
  - name: Storm-Caller
    description: The weather listens to you, much as a cat does.
    effects:
      - { name: Whistle Up a Wind, kind: permission, text: 'Raise a breeze, a mist or a shower within the hour.' }
      - { name: Thunderclap, kind: damage, dice: 1d10, text: 'Only under open sky, and everyone for miles will know.' }
  - name: Weaver of Seemings
    description: People see what they expect. You give expectation a nudge.
    effects:
      - { name: Small Illusion, kind: permission, text: 'Make a sound, or an image no bigger than a door, for as long as you watch it.' }
      - { name: Borrowed Face, kind: advantage, text: 'To pass as someone whom you have studied.' }
  - name: Root and Remedy
    description: Every ditch is a medicine chest if you know which end to boil.
    effects:
      - { name: Herbcraft, kind: skill, text: 'Cures, poisons and the narrow gap between them.' }
      - { name: Poultice, kind: healing, dice: 1d6, text: 'It needs ten quiet minutes and smells dreadful.' }
  - name: Hunter's Patience
    description: You can stay still until the wood forgets about you.
    effects:
      - { name: Bow, kind: skill, text: 'You are trained with bows and slings.' }
      - { name: Tracking, kind: skill, text: 'Who passed, how many, and how long ago.' }
      - { name: First Arrow, kind: bonus, amount: 2, text: 'Against quarry that has not seen you.' }
  - name: Silver Tongue
    description: You once sold a bridge back to the troll who lived under it.
    effects:
      - { name: Persuasion, kind: skill, text: 'Bargains, excuses and speeches from the tops of tables.' }
      - { name: Hear Me Out, kind: permission, text: 'Anyone who understands you lets you finish one sentence before the fighting starts.' }
  - name: Too Stubborn to Fall
    description: You have been left for dead so often that it has stopped being insulting.
    effects:
      - { name: Scar Tissue, kind: hitPoints, amount: 2, text: 'There is not much left to cut.' }
      - { name: Second Wind, kind: healing, amount: 2, text: 'Once a fight, spit and straighten up.' }
  - name: Tavern Brawler
    description: Stools, tankards, a large cheese. The world is full of weapons.
    effects:
      - { name: Brawling, kind: skill, text: 'You are trained with fists and furniture.' }
      - { name: Haymaker, kind: damage, dice: 1d6, text: 'It starts somewhere near the floor.' }
  - name: Haunted
    description: Your late aunt Odile takes a close interest in your affairs.
    effects:
      - { name: Ask the Dead, kind: permission, text: 'At a grave or a deathbed, Odile will pass on one question.' }
      - { name: Behind You, kind: bonus, amount: 3, text: 'To notice an ambush. She screams.' }
      - { name: Cold Draught, kind: disadvantage, text: 'To calm an animal, a baby or a priest.' }
  - name: Tinker's Knack
    description: Nothing is broken. Some things are between uses.
    effects:
      - { name: Contraptions, kind: skill, text: 'Clockwork, pulleys, pumps and siege engines.' }
      - { name: Good Enough, kind: permission, text: 'Mend anything with what is lying about. It will work once.' }

items:
  - { name: Dagger, damage: 1d4+1, text: 'Also does cheese.' }
  - { name: Sword, damage: 1d8, text: 'Plain, straight and well looked after.' }
  - { name: Rusty axe, damage: 1d8, die: 6, text: 'The head is held on by habit.' }
  - { name: Spear, damage: 1d6, text: 'Keeps trouble six feet away.' }
  - { name: Quarterstaff, damage: 1d6, die: 12, text: 'A walking stick, officer.' }
  - { name: War hammer, damage: 1d10, text: 'Needs both hands and some room.' }
  - { name: Bow and arrows, damage: 1d6, die: 10, text: 'The die is the quiver.' }
  - { name: Crossbow and bolts, damage: 1d8, die: 8, text: 'Slow to wind, hard to argue with.' }
  - { name: Sling, damage: 1d4, text: 'The ground is covered in ammunition.' }
  - { name: Fire flasks, damage: 2d6, die: 4, text: 'Pack them at the top.' }
  - { name: Wand of sparks, damage: 1d10, ladder: [20, 12, 6], text: 'It fades in a few great lurches.' }
  - { name: Wooden shield, die: 8, text: 'For absorbing blows, until it is kindling.' }
  - { name: Mail shirt, die: 12, text: 'For absorbing blows. It loses a few rings each time.' }
  - { name: Padded coat, die: 6, text: 'For absorbing blows and draughts.' }
  - { name: Torches, die: 6, text: 'A bundle, smelling of pitch.' }
  - { name: Lantern and oil, die: 10, text: 'With a shutter, for sneaking.' }
  - { name: Rations, die: 8, text: 'Hard bread, harder sausage.' }
  - { name: Waterskin, die: 6, text: 'Everything in it tastes of goat.' }
  - { name: Rope, text: 'Fifty feet. It is always ten too few.' }
  - { name: Lockpicks, die: 8, text: 'Thin, springy and easily snapped.' }
  - { name: Healer's satchel, die: 8, text: 'Needle, linen and something for the pain.' }
  - { name: Purse of silver, die: 10, text: 'Roll whenever you pay for something worth mentioning.' }
  - { name: Disguise kit, die: 6, text: 'Greasepaint, wigs and one excellent nose.' }
  - { name: Chalk and ink, die: 12, text: 'For maps, letters and marking the way back.' }
  - { name: Glass charm, ladder: [6, 2], text: 'It rings when a spell is cast nearby, and cracks a little.' }
  - { name: Crowbar, damage: 1d4, text: 'The other kind of lockpick.' }
  - { name: Spyglass, text: 'Brings bad news several minutes early.' }
  - { name: Fiddle, text: 'Good for a supper in most villages.' }
  - { name: Signet ring, text: 'Quite possibly yours.' }
  - { name: Unfinished map, text: 'One corner is blank but for a small drawing of a dragon.' }

npcs:
  - name: Villager
    text: Has a pitchfork somewhere, and would rather not.
    hitPoints: 3
    languages: [Common]
  - name: Bandit
    text: Brave in company.
    hitPoints: 4
    trained: Roadside ambushes
    items: [Dagger]
    languages: [Common]
  - name: Town guard
    text: Two hours from the end of a shift.
    hitPoints: 6
    trained: Spear drill
    items: [Spear, Wooden shield]
    defence: { style: absorb, proficiency: Shield drill, item: Wooden shield }
    languages: [Common]
  - name: Goblin raider
    text: Small, quick and already leaving with your boots.
    hitPoints: 3
    items: [Sling]
    defence: { style: dodge, proficiency: Never where you swung }
    languages: [Goblin]
  - name: Orc veteran
    text: Has seen it all, and hit most of it.
    hitPoints: 10
    trained: Twenty campaigns
    items: [War hammer, Mail shirt]
    defence: { style: absorb, proficiency: Used to armour, item: Mail shirt }
    languages: [Orcish, Common]
  - name: Wolf
    text: There is never just the one.
    hitPoints: 4
    trained: Born hunter
    damage: 1d6
  - name: Restless skeleton
    text: Still on duty, though nobody remembers for what.
    hitPoints: 5
    items: [Rusty axe]
  - name: Hedge sorcerer
    text: Self-taught, and it shows in the eyebrows.
    hitPoints: 6
    trained: Years of setting things alight
    features: [Ember in the Palm]
    languages: [Common, Draconic]
  - name: Hill giant
    text: Not cruel, just careless about where things land.
    hitPoints: 24
    trained: Throws boulders for fun
    damage: 2d6
    languages: [Giant]
  - name: Young dragon
    text: Only the size of a barn, and touchy about it.
    hitPoints: 36
    proficiency: 6
    trained: Tooth, claw and flame
    damage: 2d8
    defence: { style: absorb, proficiency: Scales like roof slates }
    languages: [Draconic, Common]
