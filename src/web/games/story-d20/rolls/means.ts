import { fold } from '../../../../common/names.ts';
import { effectsOf, invoked } from '../../../../rules/story-d20/features.ts';
import { waysToAttack } from '../../../../rules/story-d20/matchup.ts';
import type { Approach } from '../../../../rules/story-d20/sheet.ts';
import type { Known } from '../story.ts';
import { stillPossible } from './approach-fields.tsx';

/** What an attack is made with: a weapon, one damage effect, or neither. */
type Means = Pick<Approach, 'item' | 'effects'>;

export function meansOf(character: Known, approach: Approach): Means {
  const { item, effects } = stillPossible(character, approach);
  const power = invoked(character, effects).find(({ kind }) => kind === 'damage');
  return power ? { effects: [power.name] } : { item };
}

export function sameMeans(one: Means, other: Means): boolean {
  return one.item === other.item && one.effects?.[0] === other.effects?.[0];
}

/** Those of the last attack, or else whatever deals most. */
export function usualMeans(character: Known, defaultDamage: string): Means {
  const last = meansOf(character, character.habits?.lastAttack ?? {});
  return sameMeans(last, {}) ? (waysToAttack(character, defaultDamage)[0] ?? {}) : last;
}

/**
 * Training goes with a way of fighting (S6), so the last attack's is offered again, though not for another weapon.
 * So is a skill that the weapon is named after, such as Sword. Bonuses and advantage belonged to their moment.
 */
function trainingIn(character: Known, means: Means): { proficiency?: string; skills: string[] } {
  const attacked = character.habits?.lastAttack ?? {};
  const lastMeans = meansOf(character, attacked);
  const last = sameMeans(lastMeans, means) || (!attacked.item && sameMeans(lastMeans, {})) ? attacked : {};
  const weapon = fold(character.items.find(({ id }) => id === means.item)?.name ?? '');
  const fits = (name: string) => last.effects?.includes(name) || ` ${weapon} `.includes(` ${fold(name)} `);
  const skills = effectsOf(character).flatMap(({ name, kind }) => (kind === 'skill' && fits(name) ? name : []));
  return { proficiency: last.proficiency, skills };
}

export function withMeans(character: Known, approach: Approach, means: Means): Approach {
  const { proficiency, skills } = trainingIn(character, means);
  const effects = new Set([...(means.effects ?? []), ...skills, ...(approach.effects ?? [])]);
  return { ...approach, item: means.item, effects: [...effects], proficiency: approach.proficiency ?? proficiency };
}

/** Takes out what `withMeans` put in, and leaves what the player chose. */
export function withoutMeans(character: Known, approach: Approach): Approach {
  const means = meansOf(character, approach);
  const { proficiency, skills } = trainingIn(character, means);
  const offered = [...(means.effects ?? []), ...skills];
  return {
    ...approach,
    item: undefined,
    effects: approach.effects?.filter((name) => !offered.includes(name)),
    proficiency: approach.proficiency === proficiency ? undefined : approach.proficiency,
  };
}
