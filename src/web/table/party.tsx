import { lazy } from 'react';
import type { CharacterView } from '../../table/view/view.ts';
import { useCampaign } from '../campaign/context.ts';
import { Portrait } from '../campaign/portrait.tsx';
import { Button, Empty, Section, Tag } from '../ui/index.ts';

const AskButtons = lazy(() => import('./ask-buttons.tsx'));

export function Party() {
  const { view } = useCampaign();
  const party = view.characters.filter(({ npc, retired }) => !npc && !retired);
  return (
    <Section title="The party">
      {party.length === 0 ? (
        <Empty>Nobody yet. Make a character on the Sheet.</Empty>
      ) : (
        <ul className="ledger">
          {party.map((character) => (
            <PartyMember key={character.id} character={character} />
          ))}
        </ul>
      )}
      {view.me.gm && <AskButtons anyone={party.length > 0} />}
    </Section>
  );
}

function PartyMember({ character }: { character: CharacterView }) {
  const { view, game, go } = useCampaign();
  const seat = view.seats.find(({ id }) => id === character.seat);
  return (
    <li>
      <Button kind="line" className="party-member" onClick={() => go({ pane: 'sheet', sheet: character.id })}>
        <Portrait character={character} />
        <span className="stack tight grow">
          <span className="row tight">
            <b>{character.name}</b> <span className="muted small">{seat?.name ?? 'free to claim'}</span>
            {seat?.away && <Tag>Away</Tag>}
            {seat && view.waitingOn.includes(seat.id) && <Tag tone="urgent">Awaited</Tag>}
            {character.conditions.map((condition) => (
              <Tag key={condition}>{condition}</Tag>
            ))}
          </span>
          <game.Summary character={character} />
        </span>
      </Button>
    </li>
  );
}
