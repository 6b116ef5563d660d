import { useSyncExternalStore } from 'react';
import { Link } from 'wouter';
import { useRealDice } from '../actions/context.ts';
import { useLive } from '../live/live-campaign.ts';
import { useThemeSwitch } from '../look/theme.ts';
import { Button, Dialog, DialogButton, Icon, Menu } from '../ui/index.ts';
import { useCampaign } from './context.ts';

export function TopBar() {
  const { view, game, readOnly, go } = useCampaign();
  const live = useLive();
  const connected = useSyncExternalStore(live.subscribe, () => live.read().connected);
  const theme = useThemeSwitch();
  const realDice = useRealDice();
  return (
    <header className="top">
      <div className="top-bar">
        <Link className="button quiet bare-icon" href="/" aria-label="Your campaigns" title="Your campaigns">
          <Icon name="die" />
        </Link>
        <h1 className="gist grow">{view.name}</h1>
        <DialogButton kind="quiet" small label="Rules">
          {(close) => (
            <Dialog title="The rules" wide onClose={close}>
              <game.Reference />
            </Dialog>
          )}
        </DialogButton>
        <Menu
          label="Menu"
          small={false}
          items={[
            { label: theme.label, onSelect: theme.onClick },
            realDice.allowed && {
              label: realDice.on ? 'Let the table roll for me' : 'Roll real dice',
              onSelect: () => realDice.set(!realDice.on),
            },
            { label: 'Work out odds', onSelect: () => open('/odds') },
          ]}
        />
      </div>
      <output className="banner">{!connected && 'Connection lost. Reconnecting…'}</output>
      {readOnly && (
        <div className="banner spread">
          <span>
            Viewing as <b>{view.me.name}</b>. Nothing can be changed.
          </span>
          <Button small onClick={() => go({ as: undefined })}>
            Back to my seat
          </Button>
        </div>
      )}
    </header>
  );
}
