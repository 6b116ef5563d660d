import { useState } from 'react';
import type { Feature } from '../../../../rules/story-d20/sheet.ts';
import { ActionButton, ActionForm } from '../../../actions/index.ts';
import { Button, Dialog } from '../../../ui/index.ts';
import { BLANK_FEATURE, FeatureFields, FeatureList, whyNotWritten } from '../feature-fields.tsx';
import type { Closable, Known } from '../story.ts';

/** Gives a character a feature, from the list or newly written, or rewrites `old`. */
export default function FeatureDialog({ character, old, onClose }: Closable & { character: Known; old?: Feature }) {
  const [feature, setFeature] = useState(old);
  const give = ({ name }: Feature) => (
    <ActionButton
      small
      aria-label={`Give ${name}`}
      action="feature.add"
      input={{ character: character.id, feature: name }}
      onDone={onClose}
    >
      Give
    </ActionButton>
  );
  return (
    <Dialog title={old ? `Rewrite ${old.name}` : `A feature for ${character.name}`} onClose={onClose}>
      {feature ? (
        <ActionForm
          action="feature.add"
          input={{ character: character.id, feature, replaces: old?.name }}
          submit={old ? 'Rewrite it' : 'Give it'}
          whyNot={whyNotWritten(feature)}
          onDone={onClose}
        >
          <FeatureFields value={feature} onChange={setFeature} />
        </ActionForm>
      ) : (
        <>
          <Button icon="pen" onClick={() => setFeature(BLANK_FEATURE)}>
            Write one
          </Button>
          <FeatureList held={character.features.map(({ name }) => name)} take={give} />
        </>
      )}
    </Dialog>
  );
}
