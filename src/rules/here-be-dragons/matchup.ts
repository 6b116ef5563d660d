import type { Dice } from '../../dice/dice.ts';
import { type FightResult, type Matchup, MOST_ROUNDS } from '../../odds/forecast.ts';
import { type Ability, bestDefence, levelOf, REACTIONS, whyNotUse } from './abilities.ts';
import { rollAttack, type Target } from './attack.ts';
import { type Entrant, extraAttackers, rollInitiative, type Strike, startFight } from './fight.ts';
import { type Gear, weaponsFor } from './gear.ts';
import { isOut, type Sheet } from './sheet.ts';

export interface Contender {
  readonly name: string;
  readonly side: string;
  readonly sheet: Sheet;
  /** A player character, who wins ties in initiative (HR3). */
  readonly player?: boolean;
  /** What they attack with, in place of their best attack Ability. */
  readonly attack?: Ability;
  /** How many foes they attack at once (H14). */
  readonly targets?: number;
}

export interface LineUp {
  readonly fighters: readonly Contender[];
  /** The campaign's Abilities. */
  readonly abilities: readonly Ability[];
}

/** The highest attack Ability that a character may use, with its best weapon. A tie goes to the one that hurts more. */
export function bestAttack(
  sheet: Pick<Sheet, 'abilities' | 'characteristics' | 'gear'>,
  abilities: readonly Ability[],
): { ability: Ability; weapon: Gear | undefined } | undefined {
  const options = abilities
    .filter((ability) => ability.attack && !whyNotUse(sheet, ability))
    .map((ability) => {
      const [weapon] = weaponsFor(sheet.gear, ability);
      const harm = sheet.characteristics[ability.characteristic] + (weapon?.bonus ?? 0);
      return { ability, weapon, level: levelOf(sheet, ability.name), harm };
    });
  return options.toSorted((one, other) => other.level - one.level || other.harm - one.harm)[0];
}

/** A fighter with every look-up done. Only their Health changes from one fight to the next. */
interface Combatant extends Entrant {
  readonly side: string;
  readonly sheet: Sheet & { health: number };
  readonly startingHealth: number;
  readonly ability: Ability;
  readonly weapon: Gear | undefined;
  readonly reach: number;
  /** Everyone on another side, as listed. */
  readonly foes: Foe[];
}

interface Foe extends Target {
  readonly sheet: Sheet & { health: number };
  readonly strike: Strike;
  gang: number;
}

const TACTICS =
  'Each fighter attacks the first foe still standing, with their best attack Ability and its best weapon, and gets ' +
  'the bonus for ganging up. Nobody heals, flees or invokes a Perk.';

/** Readies a line-up for `forecast`. Its fights are settled by the functions that settle those at the table. */
export function matchup({ fighters, abilities }: LineUp): Matchup {
  const sides = [...new Set(fighters.map(({ side }) => side))];
  const combatants = fighters.map((fighter, index) => ready(fighter, String(index), abilities));
  for (const [ability, attackers] of Map.groupBy(combatants, (combatant) => combatant.ability)) {
    for (const { id, sheet, side } of combatants) {
      const defence = bestDefence(sheet, ability, abilities);
      for (const attacker of attackers.filter((other) => other.side !== side)) {
        const strike = { attacker: attacker.id, side: attacker.side, target: id };
        attacker.foes.push({ id, sheet, ability: defence, strike, gang: 0 });
      }
    }
  }
  return {
    sides,
    fighters: fighters.map(({ name, side }) => ({ name, side: sides.indexOf(side) })),
    tactics: TACTICS,
    fight: (dice) => playOut(combatants, sides, dice),
  };
}

function ready(contender: Contender, id: string, abilities: readonly Ability[]): Combatant {
  const { side, player = false, targets: reach = 1 } = contender;
  // An Ability that is listed, even at 0, is found without comparing names.
  const levels = [REACTIONS, ...abilities].map(({ name }) => [name, levelOf(contender.sheet, name)]);
  const sheet = { ...contender.sheet, abilities: Object.fromEntries(levels) };
  const ability = contender.attack ?? bestAttack(sheet, abilities)?.ability ?? REACTIONS;
  const [weapon] = weaponsFor(sheet.gear, ability);
  return { id, side, player, sheet, startingHealth: sheet.health, ability, weapon, reach, foes: [] };
}

function playOut(combatants: readonly Combatant[], sides: readonly string[], dice: Dice): FightResult {
  for (const { sheet, startingHealth } of combatants) sheet.health = startingHealth;
  const { order } = startFight(combatants.map((combatant) => rollInitiative(combatant, dice).fighter));
  const turns = order.map(({ id }) => combatants[Number(id)]);
  const anyRole = () => dice;
  let rounds = 0;
  while (rounds < MOST_ROUNDS && isContested(combatants)) {
    rounds++;
    const strikes: Strike[] = [];
    for (const attacker of turns) {
      if (!attacker || isOut(attacker.sheet)) continue;
      const { sheet, ability, weapon } = attacker;
      const targets = chooseTargets(attacker, strikes);
      if (targets.length === 0) break;
      for (const { target, health } of rollAttack({ sheet, ability, weapon, targets }, anyRole).blows) {
        target.sheet.health = health;
        strikes.push(target.strike);
      }
    }
  }
  const survivor = isContested(combatants) ? undefined : combatants.find(isStanding);
  return {
    winner: survivor && sides.indexOf(survivor.side),
    rounds,
    down: combatants.map(({ sheet }) => isOut(sheet)),
  };
}

const isStanding = ({ sheet }: { sheet: Sheet }) => !isOut(sheet);

function isContested(combatants: readonly Combatant[]): boolean {
  return combatants.find(isStanding)?.foes.some(isStanding) ?? false;
}

function chooseTargets({ foes, reach }: Combatant, strikes: readonly Strike[]): Foe[] {
  const first = foes.find(isStanding);
  const targets = first && reach === 1 ? [first] : foes.filter(isStanding).slice(0, reach);
  for (const foe of targets) foe.gang = extraAttackers(strikes, foe.strike);
  return targets;
}
