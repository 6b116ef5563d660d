import { useCampaign } from '../../campaign/context.ts';
import { Button, Dialog, DialogButton, Tag } from '../../ui/index.ts';
import { ShownToTag } from '../shown-to.tsx';
import type { Closable } from '../tool.tsx';
import SceneDialog from './scene-dialog.tsx';

export function ScenesDialog({ onClose }: Closable) {
  const { view, go } = useCampaign();
  function open(scene: string) {
    onClose();
    go({ pane: 'story', scene });
  }
  return (
    <Dialog title="Scenes" onClose={onClose}>
      <DialogButton kind="primary" icon="plus" label="New scene">
        {(close) => <SceneDialog onClose={close} />}
      </DialogButton>
      <ul className="ledger">
        {view.scenes.map((scene) => (
          <li key={scene.id} className="spread">
            <Button kind="line" onClick={() => open(scene.id)}>
              <span className="row tight">
                {scene.title} <ShownToTag shownTo={scene.seats} /> {scene.closed && <Tag>Closed</Tag>}
              </span>
            </Button>
            <DialogButton kind="quiet" icon="pen" aria-label={`Change ${scene.title}`}>
              {(close) => <SceneDialog scene={scene} onClose={close} />}
            </DialogButton>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
