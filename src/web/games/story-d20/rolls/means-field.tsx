import { strike } from '../../../../rules/story-d20/attack.ts';
import { invoked } from '../../../../rules/story-d20/features.ts';
import { waysToAttack } from '../../../../rules/story-d20/matchup.ts';
import type { Approach } from '../../../../rules/story-d20/sheet.ts';
import { Choice } from '../../../ui/index.ts';
import { type Known, useStory } from '../story.ts';
import { type ApproachProps, stillPossible } from './approach-fields.tsx';

/** The name of the damage effect that an approach invokes, if any. */
export function powerIn(character: Known, approach: Approach): string | undefined {
  return invoked(character, stillPossible(character, approach).effects).find(({ kind }) => kind === 'damage')?.name;
}

/** The same approach, made with another weapon or damage effect. */
function withMeans(character: Known, approach: Approach, means: Approach): Approach {
  const others = approach.effects?.filter((name) => name !== powerIn(character, approach)) ?? [];
  return { ...approach, item: means.item, effects: [...others, ...(means.effects ?? [])] };
}

export function MeansField({ character, value, onChange }: ApproachProps & { character: Known }) {
  const { defaultDamage } = useStory().view.numbers;
  const ways = waysToAttack(character, defaultDamage);
  const options = ways.map((way, index) => {
    const { means, damage } = strike(character, way, defaultDamage);
    return { value: index, label: means ?? 'No weapon', note: damage.notation };
  });
  const power = powerIn(character, value);
  const { item } = stillPossible(character, value);
  return (
    <Choice
      label="With"
      name="item"
      options={options}
      value={ways.findIndex((way) => (power ? way.effects?.[0] === power : !way.effects && way.item === item))}
      onChange={(index) => onChange(withMeans(character, value, ways[index] ?? {}))}
    />
  );
}
