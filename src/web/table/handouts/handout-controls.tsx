import type { HandoutView } from '../../../table/view/view.ts';
import { ActionButton, ActionDialog } from '../../actions/index.ts';
import { DialogButton } from '../../ui/index.ts';
import { RevealDialog } from '../reveal-dialog.tsx';
import { ShownToTag } from '../shown-to.tsx';
import HandoutEditor from './handout-editor.tsx';

export default function HandoutControls({ handout }: { handout: HandoutView }) {
  const { id, title, shownTo = 'all' } = handout;
  return (
    <div className="row">
      {shownTo !== 'all' && (
        <ActionButton kind="primary" small icon="eye" action="handout.update" input={{ handout: id, seats: 'all' }}>
          Show everyone
        </ActionButton>
      )}
      <DialogButton small label="Who sees it">
        {(close) => (
          <RevealDialog
            name={title}
            action="handout.update"
            input={{ handout: id }}
            shownTo={shownTo}
            onClose={close}
          />
        )}
      </DialogButton>
      <DialogButton small icon="pen" label="Edit">
        {(close) => <HandoutEditor handout={handout} onClose={close} />}
      </DialogButton>
      <DialogButton small kind="quiet" label="Delete">
        {(close) => (
          <ActionDialog
            title={`Delete ${title}?`}
            action="handout.remove"
            input={{ handout: id }}
            submit="Delete"
            danger
            onClose={close}
          >
            <p>It cannot be brought back. To keep it, hide it under “Who sees it” instead.</p>
          </ActionDialog>
        )}
      </DialogButton>
      <ShownToTag shownTo={shownTo} />
    </div>
  );
}
