import { useState } from 'react';
import { useLocation } from 'wouter';
import { Refused } from '../../common/refusal.ts';
import { readAnswer, UNREACHABLE } from '../api/request.ts';
import { useTask } from '../api/use-task.ts';
import { type HeldSeat, seatAddress } from '../campaign/place.ts';
import { Dialog, FileButton, Form, RefusalText } from '../ui/index.ts';

/** `fetch` cannot tell how far an upload has got. */
async function upload(file: File, onProgress: (share: number) => void): Promise<HeldSeat> {
  const sending = new XMLHttpRequest();
  await new Promise((resolve, reject) => {
    sending.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    sending.onload = resolve;
    sending.onerror = () => reject(new Refused(UNREACHABLE));
    sending.open('POST', '/api/campaigns/import');
    sending.setRequestHeader('content-type', 'application/x-ndjson');
    sending.send(file);
  });
  return readAnswer(sending.status, sending.responseText);
}

export function ImportCampaign() {
  const { busy, refusal, run } = useTask();
  const [sent, setSent] = useState(0);
  const [imported, setImported] = useState<HeldSeat>();
  const [, navigate] = useLocation();

  async function bringIn(file: File) {
    setSent(0);
    setImported(await run(() => upload(file, setSent)));
  }
  const open = () => imported && navigate(seatAddress(imported, { pane: 'table' }));

  return (
    <>
      <FileButton busy={busy} onFile={bringIn}>
        Import a file
      </FileButton>
      <div className="import-state">
        {busy && (
          <label>
            {sent < 1 ? 'Sending the file…' : 'Checking it and setting the table…'}
            <progress value={sent < 1 ? sent : undefined} />
          </label>
        )}
        <RefusalText>{refusal?.detail}</RefusalText>
      </div>
      {imported && (
        <Dialog title="The campaign is here" onClose={open}>
          <Form submit="Go to the table" onSubmit={open}>
            <p>
              Old links do not open it. Send each player their own: under <b>Table → Seats</b>, tap{' '}
              <b>New links for everyone</b>. An invite would seat them as strangers.
            </p>
            <p>
              Any deadlines are paused until you resume them under <b>Table → Settings</b>.
            </p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
