import { signed } from '../../../common/words.ts';
import { effectInBrief } from '../../../rules/story-d20/features.ts';
import { expectedUses } from '../../../rules/story-d20/items.ts';
import type { ItemKind, Sheet } from '../../../rules/story-d20/sheet.ts';
import { type Anyone, isKnown } from './story.ts';

/** "1d8 damage, about 10 uses" */
export function itemInBrief(item: ItemKind): string {
  const uses = expectedUses({ ...item, die: item.die ?? item.ladder?.[0] });
  return [item.damage && `${item.damage} damage`, Number.isFinite(uses) && `about ${uses} uses`]
    .filter(Boolean)
    .join(', ');
}

/** "Absorbs with Wooden shield" */
export function defenceInBrief({ defence, items }: Sheet): string {
  const shield = defence.style === 'absorb' && items.find(({ id }) => id === defence.item);
  return `${defence.style === 'dodge' ? 'Dodges' : 'Absorbs'}${shield ? ` with ${shield.name}` : ''}`;
}

export function sheetLines(character: Anyone): [string, string][] {
  if (!isKnown(character)) return [['State', character.band]];
  const { hitPoints, maxHitPoints, items, features, languages, defence } = character;
  const carried = items.map(({ name, die }) => (die ? `${name} (d${die})` : name));
  return [
    ['Background', character.background],
    ['Hit points', `${hitPoints} of ${maxHitPoints}`],
    ['Hit die', `d${character.hitDie}`],
    ['Proficiency', signed(character.proficiency)],
    ['Defence', defenceInBrief(character) + (defence.proficiency ? `: ${defence.proficiency}` : '')],
    ['Languages', languages.join(', ') || 'none'],
    ['Items', carried.join(', ') || 'none'],
    ['Slots filled', `${items.length} of ${character.maxItems}`],
    ['Advances to spend', `${character.advances}`],
    ...features.map(({ name, effects }): [string, string] => [
      name,
      effects.map((effect) => `${effect.name} (${effectInBrief(effect)})`).join(', '),
    ]),
  ];
}
