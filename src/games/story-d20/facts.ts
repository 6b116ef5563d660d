import { listed, signed } from '../../common/words.ts';
import { explainRolled } from '../../dice/explain.ts';
import type { Rolled } from '../../dice/roll.ts';
import { type Attempt, edgeOf } from '../../rules/story-d20/check.ts';
import type { Wear } from '../../rules/story-d20/items.ts';
import { type Character, detailsOf } from '../../table/characters/character.ts';
import { type Fact, shownSum } from '../../table/feed/fact.ts';

function edgeInWords(tried: Attempt): string | undefined {
  const [up, down] = [listed(tried.advantage), listed(tried.disadvantage)];
  return {
    none: undefined,
    advantage: `Advantage, so the higher die counts: ${up}`,
    disadvantage: `Disadvantage, so the lower die counts: ${down}`,
    cancelled: `Advantage (${up}) and disadvantage (${down}) cancel, so one die is rolled`,
  }[edgeOf(tried)];
}

/** The case that was made for a d20 roll. */
export function reasonFacts(character: Character, tried: Attempt): Fact[] {
  const bonuses = tried.terms.slice(tried.proficiency ? 1 : 0).map(({ label, value }) => `${label} ${signed(value)}`);
  return [
    tried.proficiency && `Proficiency: ${tried.proficiency}`,
    bonuses.length > 0 && `With ${listed(bonuses)}`,
    edgeInWords(tried),
  ].flatMap((text) => (text ? { text, tone: 'aside', audience: detailsOf(character) } : []));
}

export function wearFacts(owner: Character, wear: Wear | undefined): Fact[] {
  if (!wear) return [];
  const { item, die } = wear;
  const shown = { roll: shownSum(wear.roll), audience: detailsOf(owner) };
  if (die === null) return [{ ...shown, text: `${item.name}: gone for good`, tone: 'grave' }];
  if (die === item.die) return [{ ...shown, text: `${item.name}: still d${die}`, tone: 'aside' }];
  return [{ ...shown, text: `${item.name}: down from d${item.die} to d${die}`, tone: 'bad' }];
}

export function shownRolled(rolled: Rolled, roller: Character): Fact['roll'] {
  return { total: rolled.total, dice: rolled.dice, working: explainRolled(rolled), details: detailsOf(roller) };
}
