import { useState } from 'react';
import type { SeatView } from '../../../table/view/view.ts';
import { useTask } from '../../api/use-task.ts';
import { useCampaign } from '../../campaign/context.ts';
import { Form, Toggle } from '../../ui/index.ts';
import { type Link, SharedLink } from './shared-link.tsx';

/** Makes a link that opens a seat: one's own or, for the GM, anyone's. */
export function PersonalLink({ seat }: { seat: SeatView }) {
  const { api, view, readOnly } = useCampaign();
  const { busy, refusal, run } = useTask();
  const [link, setLink] = useState<Link>();
  const [revoke, setRevoke] = useState(false);
  const own = seat.id === view.me.id;
  const warning = (
    <p className="muted">
      {own
        ? 'Open a personal link on another phone or computer to take your seat there too. Anyone who has it can play as you.'
        : `Anyone who has this link can play as ${seat.name}, so send it to them alone.`}
    </p>
  );
  if (link) {
    return (
      <>
        {warning}
        <SharedLink link={link} label="Personal link" />
      </>
    );
  }
  const make = async () => setLink(await api.send<Link>('/links', { body: own ? {} : { seat: seat.id, revoke } }));
  return (
    <Form
      submit="Make a link"
      busy={busy}
      refusal={refusal}
      whyNot={readOnly && 'Go back to your own seat, and make the link under Seats.'}
      onSubmit={() => run(make)}
    >
      {warning}
      {!own && (
        <Toggle
          label="Shut out their old links and devices"
          hint="For a lost phone, or a link that someone else has seen."
          value={revoke}
          onChange={setRevoke}
        />
      )}
    </Form>
  );
}
