import { useState } from 'react';
import { useLocation } from 'wouter';
import { request } from '../api/request.ts';
import { useTask } from '../api/use-task.ts';
import type { Place } from '../campaign/context.ts';
import { type HeldSeat, seatAddress } from '../campaign/place.ts';
import { GAMES, gameNamed } from '../games/index.ts';
import { hintAtSample } from '../story/sample-hint.tsx';
import { Button, Choice, Dialog, Form, RefusalText, TextField, useDraft } from '../ui/index.ts';

function useCreate() {
  const { run, ...task } = useTask();
  const [, navigate] = useLocation();
  async function create(body: { name: string; game?: string; gm: string; sample?: true }, place?: Place) {
    const held = await run(() => request<HeldSeat>('/api/campaigns', { body }));
    if (!held) return;
    if (body.sample) hintAtSample(held.campaign);
    navigate(seatAddress(held, place));
  }
  return { ...task, create };
}

export function NewCampaign({ onClose }: { onClose(): void }) {
  const [name, setName] = useState('');
  const [game, setGame] = useState(GAMES[0]?.id);
  const [gm, setGm] = useDraft('gm-name', '');
  const { create, ...task } = useCreate();
  return (
    <Dialog title="New campaign" onClose={onClose}>
      <Form submit="Lay the table" {...task} onSubmit={() => create({ name, game, gm }, { pane: 'table' })}>
        <TextField label="Campaign name" name="name" focusFirst value={name} onChange={setName} />
        <Choice
          label="Game"
          name="game"
          hint={gameNamed(game)?.pitch}
          options={GAMES.map(({ id, name: label }) => ({ value: id, label }))}
          value={game}
          onChange={setGame}
        />
        <TextField
          label="Your name"
          name="gm"
          hint="You will be the GM."
          autoCapitalize="words"
          value={gm}
          onChange={setGm}
        />
      </Form>
    </Dialog>
  );
}

export function SampleTables() {
  const { create, busy, refusal } = useCreate();
  return (
    <>
      <p className="muted">A sample table has a scene, characters and foes ready, and you in the GM’s chair.</p>
      <div className="samples">
        {GAMES.map(({ id, name, pitch }) => (
          <div key={id} className="card stack">
            <div className="stack tight grow">
              <h3>{name}</h3>
              <p>{pitch}</p>
            </div>
            <Button
              icon="die"
              busy={busy}
              aria-label={`Try a sample table of ${name}`}
              onClick={() => create({ name: `${name} sample`, game: id, gm: 'GM', sample: true })}
            >
              Try a sample table
            </Button>
          </div>
        ))}
      </div>
      <RefusalText>{refusal?.detail}</RefusalText>
    </>
  );
}
