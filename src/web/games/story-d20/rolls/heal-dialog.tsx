import { useState } from 'react';
import { effectInBrief } from '../../../../rules/story-d20/features.ts';
import { whyNotAct } from '../../../../rules/story-d20/hit-points.ts';
import type { Effect } from '../../../../rules/story-d20/sheet.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { alliesFirst, type Closable, type Known, useStory } from '../story.ts';
import { Who } from '../who.tsx';

const NOBODY_HURT = 'Nobody is hurt.';

export function HealDialog({ character, effect, onClose }: Closable & { character: Known; effect: Effect }) {
  const { view } = useStory();
  const wounded = alliesFirst(character, view.characters).filter(({ band, retired }) => !retired && band !== 'unhurt');
  const [target, setTarget] = useState(wounded.length === 1 ? wounded[0]?.id : undefined);
  return (
    <ActionDialog
      title={effect.name}
      action="effect.invoke"
      input={{ character: character.id, effect: effect.name, target }}
      submit="Heal"
      rolls
      whyNot={(!target && (wounded.length > 0 ? 'Pick whom to heal.' : NOBODY_HURT)) || whyNotAct(character)}
      aside={<span className="muted small">It {effectInBrief(effect)}.</span>}
      onClose={onClose}
    >
      {wounded.length > 0 ? (
        <Who label="Whom do you heal?" name="target" among={wounded} value={target} onChange={setTarget} />
      ) : (
        <p className="muted">{NOBODY_HURT}</p>
      )}
    </ActionDialog>
  );
}
