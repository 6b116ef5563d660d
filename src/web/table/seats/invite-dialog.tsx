import { useQuery, useQueryClient } from '@tanstack/react-query';
import { listed } from '../../../common/words.ts';
import { useTask } from '../../api/use-task.ts';
import { useCampaign } from '../../campaign/context.ts';
import { Button, Dialog, Disclosure, Loading, RefusalText } from '../../ui/index.ts';
import { playersOf } from '../shown-to.tsx';
import type { Closable } from '../tool.tsx';
import { type Link, SharedLink } from './shared-link.tsx';

export function InviteDialog({ onClose }: Closable) {
  const { api, view } = useCampaign();
  const queries = useQueryClient();
  const queryKey = [api.url('/invite')];
  const invite = useQuery({ queryKey, queryFn: () => api.get<Link>('/invite'), gcTime: 0 });
  const { busy, refusal, run } = useTask();
  const replace = async () => queries.setQueryData(queryKey, await api.send<Link>('/invite', { body: {} }));
  const players = playersOf(view).map(({ name }) => name);
  return (
    <Dialog title="Invite players" onClose={onClose}>
      <p>Whoever opens this link types a name and sits down. Nobody needs an account.</p>
      {invite.data && <SharedLink link={invite.data} label="Invite link" />}
      {invite.isPending && <Loading />}
      <RefusalText>{refusal?.detail ?? invite.error?.message}</RefusalText>
      <output className="muted">{players.length > 0 && `At the table: ${listed(players)}.`}</output>
      <Disclosure summary="Did it reach the wrong people?">
        <p>A new invite stops the old one from working. Those who have sat down keep their seats.</p>
        <Button kind="danger" busy={busy} onClick={() => run(replace)}>
          Replace the invite
        </Button>
      </Disclosure>
    </Dialog>
  );
}
