# Here Be Dragons is published at longshadowgames.com. This pack is unofficial, and its words are our own.
game: here-be-dragons
name: Starter pack

abilities:
  - { name: Acrobatics, characteristic: body, advanced: true, text: "Tightropes, somersaults and landing on your feet." }
  - { name: Archaeology, characteristic: mind, advanced: true, text: "Who built it, who buried it, and why it should stay shut." }
  - { name: Athletics, characteristic: body, text: "Run, climb, swim, jump and heave." }
  - { name: Awareness, characteristic: mind, text: "Notice the wet footprint, or the man behind the newspaper." }
  - name: Brawling
    characteristic: body
    aliases: [Close Combat]
    attack: close
    defences: [Brawling, Reactions]
    text: Fists, blades and the nearest chair.
  - { name: Deduction, characteristic: mind, text: "Turn three small facts into one large accusation." }
  - { name: Demolitions, characteristic: mind, advanced: true, text: "Make it go off, or make sure that it does not." }
  - { name: Disguise, characteristic: mind, text: "Be somebody else for as long as it takes." }
  - { name: Driving, characteristic: body, text: "Anything with wheels, at any speed." }
  - { name: Endurance, characteristic: body, text: "Keep going through cold, poison and a third night awake." }
  - { name: Intimidation, characteristic: spirit, defences: [Willpower], text: "Let them imagine what happens next." }
  - { name: Lockpicking, characteristic: mind, advanced: true, text: "Doors, safes and handcuffs." }
  - { name: Mechanics, characteristic: mind, text: "Mend it, start it or quietly break it." }
  - { name: Medicine, characteristic: mind, advanced: true, heals: true, text: "Patch up the living and question the dead." }
  - { name: Occult, characteristic: spirit, advanced: true, text: "Cults, curses and the books that are kept on chains." }
  - { name: Persuasion, characteristic: mind, text: "Charm, haggle and lie." }
  - { name: Piloting, characteristic: body, advanced: true, text: "Aeroplanes, airships and fast boats." }
  - name: Ranged Combat
    characteristic: body
    attack: ranged
    defences: [Reactions, Athletics]
    text: Shoot it, throw it or loose it.
  - { name: Reactions, characteristic: body, text: "Duck in time. It also decides who goes first in a fight." }
  - { name: Research, characteristic: mind, text: "Archives, ledgers and last year’s newspapers." }
  - { name: Sleight of Hand, characteristic: body, defences: [Awareness], text: "Pockets, cards and keys on hooks." }
  - name: Sorcery
    characteristic: spirit
    advanced: true
    attack: power
    defences: [Willpower, Sorcery]
    text: Ask the world for something that it should not give.
  - { name: Stealth, characteristic: body, text: "Get there without anyone knowing." }
  - { name: Survival, characteristic: spirit, text: "Find water, shelter and the way back." }
  - { name: Willpower, characteristic: spirit, text: "Look at the thing in the cellar, and stay yourself." }

perks:
  - { name: Cat’s Landing, ability: Acrobatics, modifier: 2, text: "Falling is just a quick way down." }
  - { name: Contortionist, ability: Acrobatics, modifier: 2, text: "Vents, trunks and ropes tied by professionals." }
  - { name: Chandelier Swinger, ability: Acrobatics, modifier: 2, text: "If it dangles, it is transport." }
  - { name: Dead Languages, ability: Archaeology, modifier: 2, text: "You read the warning before anyone opens the lid." }
  - { name: Tomb Sense, ability: Archaeology, modifier: 2, text: "You know which flagstone not to tread on." }
  - { name: Eye for a Fake, ability: Archaeology, modifier: 2, text: "That patina is boot polish." }
  - { name: Rooftop Runner, ability: Athletics, modifier: 2, text: "The gaps between buildings look smaller to you." }
  - { name: Channel Swimmer, ability: Athletics, modifier: 2, text: "Cold, deep and dark is how you like it." }
  - { name: Circus Strength, ability: Athletics, modifier: 2, text: "Bars bend and portcullises rise." }
  - { name: Night Eyes, ability: Awareness, modifier: 2, text: "Starlight is plenty." }
  - { name: Nose for a Lie, ability: Awareness, modifier: 2, text: "Everyone has a tell." }
  - { name: Sixth Sense, ability: Awareness, text: "Your neck prickles a moment before an ambush." }
  - { name: Prizefighter, ability: Brawling, modifier: 2, text: "Bare knuckles, twelve rounds, no complaints." }
  - { name: Duellist, ability: Brawling, modifier: 2, text: "One blade, one opponent." }
  - { name: Bar-room Veteran, ability: Brawling, modifier: 2, text: "You fight best with the furniture." }
  - { name: Scene of the Crime, ability: Deduction, modifier: 2, text: "A room tells you what happened in it." }
  - { name: Codebreaker, ability: Deduction, modifier: 2, text: "No laundry list is innocent." }
  - { name: One More Thing, ability: Deduction, text: "Once a session, ask the GM which detail does not fit." }
  - { name: Red Wire, ability: Demolitions, modifier: 2, text: "You are calmest when it is ticking." }
  - { name: Just the Door, ability: Demolitions, modifier: 2, text: "The vase beside it does not even wobble." }
  - { name: Stage Thunder, ability: Demolitions, modifier: 2, text: "All flash and smoke, and everyone looks the wrong way." }
  - { name: Quick Change, ability: Disguise, text: "One revolving door is all the time that you need." }
  - { name: Mimic, ability: Disguise, modifier: 2, text: "Hear a voice once, and it is yours." }
  - { name: Only the Staff, ability: Disguise, modifier: 2, text: "Nobody looks at the person with the tray." }
  - { name: Getaway Driver, ability: Driving, modifier: 2, text: "Sirens help you concentrate." }
  - { name: Two Cars Back, ability: Driving, modifier: 2, text: "You can follow anyone unnoticed." }
  - { name: Who Needs Roads, ability: Driving, modifier: 2, text: "Fields, stairs and railway lines will do." }
  - { name: Iron Gut, ability: Endurance, modifier: 2, text: "So that was the poisoned glass." }
  - { name: Cat Nap, ability: Endurance, text: "Twenty minutes in a chair is a night’s sleep." }
  - { name: Deep Lungs, ability: Endurance, modifier: 2, text: "Smoke, gas and flooded tunnels can wait." }
  - { name: Cold Stare, ability: Intimidation, modifier: 2, text: "You say nothing, and they fill the silence." }
  - { name: Parade-ground Voice, ability: Intimidation, modifier: 2, text: "Crowds obey before they think." }
  - { name: Bad Name, ability: Intimidation, modifier: 2, text: "Every crook has heard what you did." }
  - { name: Safecracker, ability: Lockpicking, modifier: 2, text: "Tumblers confide in you." }
  - { name: Hairpin, ability: Lockpicking, text: "You never lack the tools." }
  - { name: Never Here, ability: Lockpicking, text: "You leave no scratch, and lock up behind you." }
  - { name: Hot-wire, ability: Mechanics, modifier: 2, text: "Keys are for owners." }
  - { name: String and Spit, ability: Mechanics, modifier: 2, text: "It will hold until the end of the scene." }
  - { name: Saboteur, ability: Mechanics, modifier: 2, text: "It fails just when you want it to." }
  - { name: Field Surgeon, ability: Medicine, modifier: 2, text: "Being shot at does not shake your hand." }
  - { name: Night Nurse, ability: Medicine, modifier: 2, text: "Give you a bedside and a quiet hour." }
  - { name: Coroner, ability: Medicine, modifier: 2, text: "When, how, and whether it was really here." }
  - { name: Medium, ability: Occult, text: "The dead answer you, though seldom the question that you asked." }
  - { name: Lapsed Cultist, ability: Occult, modifier: 2, text: "You still know the handshakes." }
  - { name: Monster Lore, ability: Occult, modifier: 2, text: "Silver, salt or sunlight: you know which." }
  - { name: Honest Face, ability: Persuasion, modifier: 2, text: "The first lie is always believed." }
  - { name: Old School Tie, ability: Persuasion, modifier: 2, text: "Officials assume that you outrank them." }
  - { name: Friend of a Friend, ability: Persuasion, text: "In any town, somebody owes you a small favour." }
  - { name: Barnstormer, ability: Piloting, modifier: 2, text: "Under the bridge is a perfectly good route." }
  - { name: Any Landing, ability: Piloting, modifier: 2, text: "Your passengers always walk away." }
  - { name: Storm Rider, ability: Piloting, modifier: 2, text: "You go out when the gulls stay in." }
  - { name: Steady Hand, ability: Ranged Combat, modifier: 2, text: "Given a moment to aim, you do not waste it." }
  - { name: Trick Shot, ability: Ranged Combat, modifier: 2, text: "Ropes, light bulbs and hats." }
  - { name: From the Hip, ability: Ranged Combat, modifier: 2, text: "Your first shot of a fight comes out of nowhere." }
  - { name: Dive for Cover, ability: Reactions, modifier: 2, text: "There is always a table to get behind." }
  - { name: Safe Hands, ability: Reactions, modifier: 2, text: "The idol, the vial, the falling friend: caught." }
  - { name: Light Sleeper, ability: Reactions, text: "You wake with your boots on and your wits about you." }
  - { name: Paper Trail, ability: Research, modifier: 2, text: "Money always leaves footprints." }
  - { name: Total Recall, ability: Research, text: "A page that you have seen is a page that you own." }
  - { name: Press Card, ability: Research, modifier: 2, text: "You know who keeps the cuttings, and what they drink." }
  - { name: Pickpocket, ability: Sleight of Hand, modifier: 2, text: "So sorry, how clumsy of me." }
  - { name: Card Sharp, ability: Sleight of Hand, modifier: 2, text: "Luck has very little to do with it." }
  - { name: Up the Sleeve, ability: Sleight of Hand, text: "One small thing survives any search." }
  - { name: Witchfire, ability: Sorcery, modifier: 2, text: "A green flame that burns only what you dislike." }
  - { name: Warding Circle, ability: Sorcery, modifier: 2, text: "Chalk, salt and a firm no." }
  - { name: Second Sight, ability: Sorcery, text: "Hold a thing, and glimpse who held it last." }
  - { name: Soft Tread, ability: Stealth, modifier: 2, text: "Even gravel keeps your secrets." }
  - { name: Face in the Crowd, ability: Stealth, modifier: 2, text: "Three people are enough to vanish among." }
  - { name: Part of the Furniture, ability: Stealth, modifier: 2, text: "While you keep still, eyes slide off you." }
  - { name: Tracker, ability: Survival, modifier: 2, text: "Two men, one limping, an hour ago." }
  - { name: True North, ability: Survival, text: "You are never lost, even underground." }
  - { name: Way with Beasts, ability: Survival, modifier: 2, text: "Guard dogs roll over for you." }
  - { name: Seen Worse, ability: Willpower, modifier: 2, text: "Horrors have to queue." }
  - { name: Name and Number, ability: Willpower, modifier: 2, text: "No questioner gets more." }
  - { name: Sceptic, ability: Willpower, modifier: 2, text: "Spells find it hard to take hold of someone so unimpressed." }

gear:
  - { name: Brass knuckles, kind: weapon, range: close, bonus: 1 }
  - { name: Flick knife, kind: weapon, range: close, bonus: 1 }
  - { name: Baseball bat, kind: weapon, range: close, bonus: 2 }
  - { name: Sword, kind: weapon, range: close, bonus: 2 }
  - { name: Halberd, kind: weapon, range: close, bonus: 3 }
  - { name: Step ladder, kind: weapon, range: close, bonus: 3 }
  - { name: Burning torch, kind: weapon, range: close, bonus: 1, damageType: fire }
  - { name: Rock, kind: weapon, range: ranged, bonus: 0 }
  - { name: Can of beans, kind: weapon, range: ranged, bonus: 0 }
  - { name: Throwing knife, kind: weapon, range: ranged, bonus: 1 }
  - { name: Pistol, kind: weapon, range: ranged, bonus: 1 }
  - { name: Bow, kind: weapon, range: ranged, bonus: 2 }
  - { name: Rifle, kind: weapon, range: ranged, bonus: 2 }
  - { name: Sniper rifle, kind: weapon, range: ranged, bonus: 3 }
  - { name: Bazooka, kind: weapon, range: ranged, bonus: 3 }
  - { name: Flare gun, kind: weapon, range: ranged, bonus: 1, damageType: fire }
  - { name: Light armour, kind: armour, protection: 1 }
  - { name: Medium armour, kind: armour, protection: 2 }
  - { name: Heavy armour, kind: armour, protection: 3 }
  - { name: Firefighter’s coat, kind: armour, protection: 1, immunities: [{ to: fire, degree: partial }] }
  - { name: Light shield, kind: shield, protection: 1 }
  - { name: Medium shield, kind: shield, protection: 2 }
  - { name: Heavy shield, kind: shield, protection: 3 }
  - { name: Camera, kind: possession }
  - { name: Doctor’s bag, kind: possession }
  - { name: Lantern, kind: possession }
  - { name: Lockpicks, kind: possession }
  - { name: Rope, kind: possession }

immunities:
  - { name: Complete Immunity to fire, to: fire, degree: complete }
  - { name: Partial Immunity to fire, to: fire, degree: partial }
  - { name: Complete Immunity to poison, to: poison, degree: complete }
  - { name: Partial Immunity to poison, to: poison, degree: partial }

awards:
  - { name: The table had fun, to: everyone }
  - { name: Fine acting or description, to: chosen }
  - { name: An adventure ended, to: everyone }

difficulties:
  - { name: Trivial, difficulty: 3, text: "Anyone can do it." }
  - { name: Tricky, difficulty: 10, text: "Picking a sleeper’s pocket." }
  - { name: Hard, difficulty: 18, text: "Starting a car with no key, and pursuers close behind." }
  - { name: Heroic, difficulty: 30, text: "Shifting a boulder." }
  - { name: Legendary, difficulty: 40, text: "Overturning a lorry." }

npcs:
  - { name: Thug, named: false, abilities: { Brawling: 2 } }
  - { name: Guard, named: false, abilities: { Ranged Combat: 2, Awareness: 2, Brawling: 1 }, gear: [Pistol] }
  - { name: Cultist, named: false, abilities: { Brawling: 1, Willpower: 3, Stealth: 2 }, gear: [Flick knife] }
  - { name: Guard dog, named: false, abilities: { Brawling: 3, Reactions: 3, Awareness: 4 } }
  - name: Bruiser
    named: true
    characteristics: { body: 2 }
    abilities: { Brawling: 5, Intimidation: 3, Endurance: 3 }
    gear: [Brass knuckles]
  - name: Assassin
    named: true
    characteristics: { body: 1 }
    abilities: { Ranged Combat: 6, Stealth: 5, Reactions: 4 }
    gear: [Sniper rifle, Flick knife]
  - name: Mastermind
    named: true
    characteristics: { mind: 3, spirit: 1 }
    abilities: { Persuasion: 6, Deduction: 5, Willpower: 4, Ranged Combat: 3, Reactions: 2 }
    gear: [Pistol, Light armour]
  - name: Dragon
    named: true
    characteristics: { body: 5, mind: 2, spirit: 4 }
    abilities: { Brawling: 7, Sorcery: 6, Awareness: 5, Willpower: 6, Reactions: 3 }
    gear: [Heavy armour]
    immunities: [Complete Immunity to fire]
