import { lazy } from 'react';
import { DialogButton } from '../ui/index.ts';

const CallDialog = lazy(() => import('../composer/call-dialog.tsx'));
const RequestDialog = lazy(() => import('../composer/request-dialog.tsx'));

export default function AskButtons({ anyone }: { anyone: boolean }) {
  return (
    <div className="row">
      <DialogButton icon="bell" label="Call a check" whyNot={!anyone && 'There are no player characters yet.'}>
        {(close) => <CallDialog onClose={close} />}
      </DialogButton>
      <DialogButton label="Ask for a post">{(close) => <RequestDialog onClose={close} />}</DialogButton>
    </div>
  );
}
