import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, Redirect, useLocation } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { request } from '../api/request.ts';
import { useTask } from '../api/use-task.ts';
import { type HeldSeat, seatAddress } from '../campaign/place.ts';
import { gameNamed } from '../games/index.ts';
import { Form, Loading, TextField } from '../ui/index.ts';
import { Cartouche, DeadEnd } from './page.tsx';

/** A link carries its secret in the fragment, which no browser sends, and the page hands it over in a POST. */
function useExchange<Answer>(path: string, field: string) {
  const secret = useLocationProperty(() => location.hash.slice(1));
  const query = useQuery({
    queryKey: [path, secret],
    queryFn: async () => ({ answer: await request<Answer>(path, { body: { [field]: secret } }) }),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  const meanwhile = query.error ? <DeadEnd title="That link did not open">{query.error.message}</DeadEnd> : <Loading />;
  return { secret, data: query.data, meanwhile };
}

export function HostLink() {
  const { data, meanwhile } = useExchange('/api/browser/host', 'key');
  return data ? <Redirect href="/" replace /> : meanwhile;
}

export function SeatLink() {
  const { data, meanwhile } = useExchange<HeldSeat>('/api/browser/seats', 'key');
  return data ? <Redirect href={seatAddress(data.answer)} replace /> : meanwhile;
}

interface Invitation {
  readonly campaign: string;
  readonly name: string;
  readonly game: string;
  readonly gm: string;
  /** A seat that this browser already holds there. */
  readonly seat: string | null;
}

export function JoinLink() {
  const { secret, data, meanwhile } = useExchange<Invitation>('/api/invite', 'invite');
  const [name, setName] = useState('');
  const { busy, refusal, run } = useTask();
  const [, navigate] = useLocation();
  if (!data) return meanwhile;
  const { campaign, seat, gm, game } = data.answer;

  async function sitDown() {
    const taken = await run(() => request<HeldSeat>('/api/join', { body: { invite: secret, name } }));
    if (taken) navigate(seatAddress(taken, { pane: 'sheet' }), { replace: true });
  }

  return (
    <Cartouche above={`${gm} invites you to`} title={data.answer.name}>
      <p className="muted">A game of {gameNamed(game)?.name}. You need no account, and need not know the rules.</p>
      {seat && (
        <p className="notice">
          You already have a seat here. <Link href={seatAddress({ campaign, seat })}>Go back to it</Link>, or take
          another below.
        </p>
      )}
      <Form submit="Sit down" busy={busy} refusal={refusal} onSubmit={sitDown}>
        <TextField
          label="Your name"
          name="name"
          hint="Yours, not your character’s: that comes next."
          autoCapitalize="words"
          autoFocus
          value={name}
          onChange={setName}
        />
      </Form>
    </Cartouche>
  );
}
