import { strike } from '../../../../rules/story-d20/attack.ts';
import { waysToAttack } from '../../../../rules/story-d20/matchup.ts';
import { Choice } from '../../../ui/index.ts';
import { type Known, useStory } from '../story.ts';
import type { ApproachProps } from './approach-fields.tsx';
import { meansOf, sameMeans, withMeans, withoutMeans } from './means.ts';

export function MeansField({ character, value, onChange }: ApproachProps & { character: Known }) {
  const { defaultDamage } = useStory().view.numbers;
  const ways = waysToAttack(character, defaultDamage);
  const options = ways.map((way, index) => {
    const { means, damage } = strike(character, way, defaultDamage);
    return { value: index, label: means ?? 'No weapon', note: damage.notation };
  });
  return (
    <Choice
      label="With"
      name="item"
      options={options}
      value={ways.findIndex((way) => sameMeans(way, meansOf(character, value)))}
      onChange={(index) => onChange(withMeans(character, withoutMeans(character, value), ways[index] ?? {}))}
    />
  );
}
