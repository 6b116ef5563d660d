import { useState } from 'react';
import { listed } from '../../../common/words.ts';
import type { SeatView } from '../../../table/view/view.ts';
import { ActionDialog, useActions } from '../../actions/index.ts';
import { useCampaign } from '../../campaign/context.ts';
import { Button, Dialog, DialogButton, Menu, Tag } from '../../ui/index.ts';
import type { Closable } from '../tool.tsx';
import { EveryonesLinks } from './everyones-links.tsx';
import { PersonalLink } from './personal-link.tsx';

export function SeatsDialog({ onClose }: Closable) {
  const { view, go } = useCampaign();
  const others = view.seats.filter(({ id }) => id !== view.me.id);
  function viewAs(seat: string) {
    onClose();
    go({ as: seat, pane: 'story' });
  }
  return (
    <Dialog title="Seats" onClose={onClose}>
      <ul className="ledger">
        {view.seats.map((seat) => (
          <SeatRow key={seat.id} seat={seat} onViewAs={() => viewAs(seat.id)} />
        ))}
      </ul>
      {others.length > 0 && (
        <DialogButton label="New links for everyone">
          {(close) => <EveryonesLinks seats={others} onClose={close} />}
        </DialogButton>
      )}
    </Dialog>
  );
}

function SeatRow({ seat, onViewAs }: { seat: SeatView; onViewAs(): void }) {
  const { view } = useCampaign();
  const { act } = useActions();
  const [asking, ask] = useState<'link' | 'promote' | 'remove'>();
  const { id, name, gm, away } = seat;
  const other = id !== view.me.id;
  const plays = view.characters.filter((one) => one.seat === id && !one.retired).map((one) => one.name);
  const onClose = () => ask(undefined);
  return (
    <li className="spread">
      <div className="row tight">
        <b>{name}</b> {gm && <Tag>GM</Tag>} {away && <Tag>Away</Tag>}
        {plays.length > 0 && <span className="muted small">plays {listed(plays)}</span>}
      </div>
      {!gm && (
        <Button small icon="eye" aria-label={`View as ${name}`} onClick={onViewAs}>
          View as
        </Button>
      )}
      <Menu
        label={`Options for ${name}`}
        items={[
          { label: 'New link', onSelect: () => ask('link') },
          {
            label: away ? 'Mark as back' : 'Mark as away',
            onSelect: () => act('seat.update', { seat: id, away: !away }),
          },
          !gm && { label: 'Make a co-GM', onSelect: () => ask('promote') },
          gm && other && { label: 'Make a player', onSelect: () => act('seat.update', { seat: id, gm: false }) },
          other && { label: 'Remove from the table', onSelect: () => ask('remove') },
        ]}
      />
      {asking === 'link' && (
        <Dialog title={`A new link for ${name}`} onClose={onClose}>
          <PersonalLink seat={seat} />
        </Dialog>
      )}
      {asking === 'promote' && (
        <ActionDialog
          title={`Make ${name} a co-GM?`}
          action="seat.update"
          input={{ seat: id, gm: true }}
          submit="Make a co-GM"
          onClose={onClose}
        >
          <p>{name} will read every secret, past ones too, and can do all that you can.</p>
        </ActionDialog>
      )}
      {asking === 'remove' && (
        <ActionDialog
          title={`Remove ${name}?`}
          action="seat.remove"
          input={{ seat: id }}
          submit="Remove"
          danger
          onClose={onClose}
        >
          <p>
            Their links stop working. Their posts stay, and their characters can be handed to someone else. To keep them
            from sitting down again, replace the invite too.
          </p>
        </ActionDialog>
      )}
    </li>
  );
}
