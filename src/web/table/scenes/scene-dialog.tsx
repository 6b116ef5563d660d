import { useState } from 'react';
import { MAIN_SCENE, TABLE_TALK } from '../../../table/scenes/scene.ts';
import type { SceneView } from '../../../table/view/view.ts';
import { ActionDialog } from '../../actions/index.ts';
import { useCampaign } from '../../campaign/context.ts';
import { TextField, Toggle } from '../../ui/index.ts';
import { ShownToField } from '../shown-to.tsx';

/** Changes a scene or, without one, starts one and goes to it. */
export default function SceneDialog({ scene, onClose }: { scene?: SceneView; onClose(): void }) {
  const { go } = useCampaign();
  const [title, setTitle] = useState(scene?.title ?? '');
  const [seats, setSeats] = useState(scene?.seats ?? 'all');
  const [closed, setClosed] = useState(scene?.closed ?? false);
  const alwaysOpen = scene?.id === MAIN_SCENE || scene?.id === TABLE_TALK;
  return (
    <ActionDialog
      title={scene ? scene.title : 'New scene'}
      action={scene ? 'scene.update' : 'scene.create'}
      input={scene ? { scene: scene.id, title, seats, closed } : { title, seats }}
      submit={scene ? 'Change' : 'Start the scene'}
      onDone={(result) => scene || go({ scene: String(result.scene) })}
      onClose={onClose}
    >
      <TextField label="Title" name="title" focusFirst={!scene} value={title} onChange={setTitle} />
      {alwaysOpen ? (
        <p className="muted">This one is always open to everyone.</p>
      ) : (
        <ShownToField
          label="Who is in it"
          hint="Whoever you let in can read the scene from its start."
          value={seats}
          onChange={setSeats}
        />
      )}
      {scene && !alwaysOpen && (
        <Toggle label="Closed" hint="Those in it can still read it." value={closed} onChange={setClosed} />
      )}
    </ActionDialog>
  );
}
