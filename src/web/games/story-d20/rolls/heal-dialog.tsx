import { useState } from 'react';
import { effectInBrief } from '../../../../rules/story-d20/features.ts';
import { whyNotAct } from '../../../../rules/story-d20/hit-points.ts';
import type { Effect } from '../../../../rules/story-d20/sheet.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { type Closable, type Known, useStory } from '../story.ts';
import { Who } from '../who.tsx';

export function HealDialog({ character, effect, onClose }: Closable & { character: Known; effect: Effect }) {
  const { view } = useStory();
  const wounded = view.characters.filter(
    ({ id, band, retired }) => !retired && (band !== 'unhurt' || id === character.id),
  );
  const [target, setTarget] = useState(wounded.length === 1 ? character.id : undefined);
  return (
    <ActionDialog
      title={effect.name}
      action="effect.invoke"
      input={{ character: character.id, effect: effect.name, target }}
      submit="Heal"
      rolls
      whyNot={(!target && 'Pick whom to heal.') || whyNotAct(character)}
      aside={<span className="muted small">It {effectInBrief(effect)}.</span>}
      onClose={onClose}
    >
      <Who label="Whom do you heal?" name="target" among={wounded} value={target} onChange={setTarget} />
    </ActionDialog>
  );
}
