import type { Dice } from '../../dice/dice.ts';
import { distributionOf } from '../../odds/distribution.ts';
import { type FightResult, type Matchup, MOST_ROUNDS } from '../../odds/forecast.ts';
import { guard, rollAttack, type Strike, strike } from './attack.ts';
import type { Attempt } from './check.ts';
import { effectsOf } from './features.ts';
import { hurt, isDown } from './hit-points.ts';
import { applyWear, type Wear } from './items.ts';
import type { Approach, Sheet } from './sheet.ts';

export interface Fighter {
  readonly name: string;
  readonly sheet: Sheet;
  /** Whether they add proficiency to their attacks. */
  readonly trained: boolean;
}

export interface LineUp {
  readonly sides: readonly { readonly name: string; readonly fighters: readonly Fighter[] }[];
  readonly defaultDamage?: string;
}

/** A fighter in the middle of one fight. */
interface Combatant {
  readonly side: number;
  sheet: Sheet;
  /** Every way to attack, hardest hitting first. */
  attacks: readonly Strike[];
  guard: Attempt;
}

const TACTICS =
  'Everyone acts once a round, in the order listed, and attacks the first foe still standing with whatever deals most ' +
  'damage. They defend with their standing defence. Nobody heals, flees or invokes any other effect.';
const CAVEAT = 'The author gives no rules for ties, damage or turn order, so these figures rest on our rulings.';

/** The ways in which a character can deal damage, hardest hitting first. The last resort is always among them. */
export function waysToAttack(sheet: Parameters<typeof strike>[0], defaultDamage?: string): Approach[] {
  const weapons = sheet.items.filter(({ damage }) => damage).map(({ id }) => ({ item: id }));
  const powers = effectsOf(sheet).flatMap(({ kind, name }) => (kind === 'damage' ? { effects: [name] } : []));
  return [...weapons, ...powers, {}]
    .map((approach) => ({ approach, mean: distributionOf(strike(sheet, approach, defaultDamage).damage).mean }))
    .sort((one, other) => other.mean - one.mean)
    .map(({ approach }) => approach);
}

export function matchup({ sides, defaultDamage }: LineUp): Matchup {
  const fighters = sides.flatMap((side, index) => side.fighters.map((fighter) => ({ ...fighter, side: index })));
  const fresh = fighters.map(({ side, sheet, trained }): Combatant => {
    const proficiency = trained ? 'Trained' : undefined;
    const attacks = waysToAttack(sheet, defaultDamage).map((way) =>
      strike(sheet, { ...way, proficiency }, defaultDamage),
    );
    return { side, sheet, attacks, guard: guard(sheet) };
  });
  return {
    sides: sides.map(({ name }) => name),
    fighters: fighters.map(({ name, side }) => ({ name, side })),
    tactics: TACTICS,
    caveat: CAVEAT,
    fight: (dice) =>
      fight(
        fresh.map((combatant) => ({ ...combatant })),
        dice,
      ),
  };
}

function fight(all: readonly Combatant[], dice: Dice): FightResult {
  const anyRole = () => dice;
  const foeOf = ({ side }: Combatant) => all.find((other) => other.side !== side && !isDown(other.sheet));
  const result = (winner: number | undefined, rounds: number) => ({
    winner,
    rounds,
    down: all.map(({ sheet }) => isDown(sheet)),
  });

  for (let round = 1; round <= MOST_ROUNDS; round++) {
    for (const attacker of all) {
      const [blow] = attacker.attacks;
      if (!blow || isDown(attacker.sheet)) continue;
      const target = foeOf(attacker);
      if (!target) return result(attacker.side, round);
      const { damage, attackWear, defenceWear } = rollAttack(blow, target.guard, anyRole);
      wearDown(attacker, attackWear);
      wearDown(target, defenceWear);
      if (damage) target.sheet = hurt(target.sheet, damage.total);
      if (isDown(target.sheet) && !foeOf(attacker)) return result(attacker.side, round);
    }
  }
  return result(undefined, MOST_ROUNDS);
}

function wearDown(combatant: Combatant, wear: Wear | undefined): void {
  const sheet = applyWear(combatant.sheet, wear);
  if (!wear || sheet === combatant.sheet) return;
  combatant.sheet = sheet;
  const item = sheet.items.find(({ id }) => id === wear.item.id);
  const uses = (tried: Attempt) => tried.item?.id === wear.item.id;
  if (uses(combatant.guard)) combatant.guard = { ...combatant.guard, item };
  combatant.attacks = combatant.attacks
    .filter((blow) => item || !uses(blow.attempt))
    .map((blow) => (uses(blow.attempt) ? { ...blow, attempt: { ...blow.attempt, item } } : blow));
}
