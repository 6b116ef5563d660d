import type { ReactNode } from 'react';
import { counted } from '../../common/words.ts';
import type { Band } from '../../table/characters/band.ts';
import type { CharacterView } from '../../table/view/view.ts';
import { ActionButton } from '../actions/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { ShownToTag } from '../table/shown-to.tsx';
import { Button, Tag } from '../ui/index.ts';
import './npc-list.css';

/** The newest NPCs are the ones that a scene needs. */
const MOST_SHOWN = 12;

type Listed = CharacterView & { readonly band: Band };

interface CastLineProps {
  character: CharacterView;
  /** Said after the name. */
  status?: ReactNode;
  /** Controls at the end of the line. */
  children?: ReactNode;
}

/** A character in a `ledger`. It leads to the sheet, and lets the GM reveal an NPC. */
export function CastLine({ character: { id, name, shownTo = 'all' }, status, children }: CastLineProps) {
  const { go } = useCampaign();
  return (
    <li className="cast-line spread">
      <Button kind="line" onClick={() => go({ pane: 'sheet', sheet: id })}>
        <span className="row tight">
          {name} <ShownToTag shownTo={shownTo} /> {status}
        </span>
      </Button>
      {shownTo !== 'all' && (
        <ActionButton
          small
          kind="quiet"
          icon="eye"
          aria-label={`Reveal ${name}`}
          action="npc.reveal"
          input={{ characters: [id] }}
        />
      )}
      {children}
    </li>
  );
}

/** NPCs who are not in a fight, the fallen last. `down` is the game's word for those. */
export function NpcList({ npcs, down }: { npcs: readonly Listed[]; down: string }) {
  const { gm } = useCampaign().view.me;
  const fallen = ({ band }: Listed) => Number(band === 'down');
  const kept = npcs.toSorted((one, other) => fallen(other) - fallen(one)).slice(-MOST_SHOWN);
  return (
    <>
      <ul className="ledger">
        {kept
          .toSorted((one, other) => fallen(one) - fallen(other))
          .map((npc) => (
            <CastLine
              key={npc.id}
              character={npc}
              status={npc.band !== 'unhurt' && <Tag tone="bad">{fallen(npc) ? down : npc.band}</Tag>}
            >
              {gm && npc.band === 'down' && (
                <ActionButton
                  small
                  kind="quiet"
                  aria-label={`Retire ${npc.name}`}
                  action="character.retire"
                  input={{ character: npc.id }}
                >
                  Retire
                </ActionButton>
              )}
            </CastLine>
          ))}
      </ul>
      {gm && npcs.length > MOST_SHOWN && (
        <p className="muted small">The Cast has {counted(npcs.length - MOST_SHOWN, 'other')}.</p>
      )}
    </>
  );
}
