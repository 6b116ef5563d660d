import { useState } from 'react';
import type { SeatView } from '../../../table/view/view.ts';
import { useTask } from '../../api/use-task.ts';
import { useCampaign } from '../../campaign/context.ts';
import { Dialog, Form } from '../../ui/index.ts';
import type { Closable } from '../tool.tsx';
import { type Link, LinkField, Reach } from './shared-link.tsx';

/** Brings a whole table back to its seats, as after an import or a move to another address. */
export function EveryonesLinks({ seats, onClose }: Closable & { seats: readonly SeatView[] }) {
  const { api } = useCampaign();
  const { busy, refusal, run } = useTask();
  const [links, setLinks] = useState<(Link & SeatView)[]>([]);
  const linkFor = async (seat: SeatView) => ({
    ...(await api.send<Link>('/links', { body: { seat: seat.id } })),
    ...seat,
  });
  const make = async () => setLinks(await Promise.all(seats.map(linkFor)));
  return (
    <Dialog title="New links for everyone" onClose={onClose}>
      <p className="muted">Anyone who has a link can play as that seat, so send each to its own player alone.</p>
      {links[0] ? (
        <Reach link={links[0]} />
      ) : (
        <Form submit="Make the links" busy={busy} refusal={refusal} onSubmit={() => run(make)}>
          <p>Links that work now keep working.</p>
        </Form>
      )}
      {links.map((link) => (
        <LinkField key={link.id} link={link} label={`Link for ${link.name}`} />
      ))}
    </Dialog>
  );
}
