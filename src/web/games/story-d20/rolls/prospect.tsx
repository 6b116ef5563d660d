import { signed } from '../../../../common/words.ts';
import { percent } from '../../../../odds/percent.ts';
import { chanceToHit, chanceToSucceed } from '../../../../rules/story-d20/chances.ts';
import { type Attempt, edgeOf } from '../../../../rules/story-d20/check.ts';
import { Chance } from '../../../ui/index.ts';
import { useStory } from '../story.ts';

/** Ours: the author gives no scale of difficulty. */
export const DIFFICULTIES = [
  { value: 5, word: 'easy' },
  { value: 10, word: 'fair' },
  { value: 15, word: 'hard' },
  { value: 20, word: 'daunting' },
] as const;

const DICE = { none: 'd20', cancelled: 'One d20', advantage: 'Best of two d20', disadvantage: 'Worst of two d20' };

/** "Best of two d20 +4" */
function Formula({ tried }: { tried: Attempt }) {
  return (
    <span className="muted small">
      {DICE[edgeOf(tried)]} {tried.bonus !== 0 && signed(tried.bonus)}
    </span>
  );
}

export function CheckProspect({ tried, difficulty }: { tried: Attempt; difficulty: number | undefined }) {
  return (
    <output className="story-prospect">
      {difficulty !== undefined && <Chance value={chanceToSucceed(tried, difficulty)}>to succeed</Chance>}
      <Formula tried={tried} />
    </output>
  );
}

/** One d20 and a bonus, to stand in for a roll that this seat knows nothing about. */
export const flat = (bonus: number): Attempt => ({ advantage: [], disadvantage: [], terms: [], bonus });

/** A player does not know an NPC's defence, and so gets the chance both without and with a usual proficiency. */
export function AttackProspect({ tried, defence }: { tried: Attempt; defence: Attempt | undefined }) {
  const { proficiency } = useStory().view.numbers;
  return (
    <output className="story-prospect">
      <Chance value={chanceToHit(tried, defence ?? flat(0))}>to hit</Chance>
      {defence ? (
        <Formula tried={tried} />
      ) : (
        <span className="muted small">{percent(chanceToHit(tried, flat(proficiency)), 0)} if it defends well</span>
      )}
    </output>
  );
}
