import { type ReactNode, useState } from 'react';
import { counted } from '../../common/words.ts';
import type { Band } from '../../table/characters/band.ts';
import type { CharacterView } from '../../table/view/view.ts';
import { ActionButton } from '../actions/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { ShownToTag } from '../table/shown-to.tsx';
import { Button, Icon, Tag } from '../ui/index.ts';
import { kindOf } from './kind-of.ts';
import './npc-list.css';

/** The newest NPCs are the ones that a scene needs. */
const MOST_LINES = 12;
const WORTH_FOLDING = 3;

type Listed = CharacterView & { readonly band: Band };

interface CastLineProps {
  character: CharacterView;
  /** Said after the name. */
  status?: ReactNode;
  /** Controls at the end of the line. */
  children?: ReactNode;
}

function RevealButton({ name, ...input }: { name: string; characters: string[] }) {
  return <ActionButton small kind="quiet" icon="eye" aria-label={`Reveal ${name}`} action="npc.reveal" input={input} />;
}

function RetireButton({ name, ...input }: { name: string; characters: string[] }) {
  const { gm } = useCampaign().view.me;
  return (
    gm && (
      <ActionButton small kind="quiet" aria-label={`Retire ${name}`} action="npc.retire" input={input}>
        Retire
      </ActionButton>
    )
  );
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
      {shownTo !== 'all' && <RevealButton name={name} characters={[id]} />}
      {children}
    </li>
  );
}

const isFallen = ({ band }: Listed) => band === 'down';

interface NpcsProps {
  npcs: readonly Listed[];
  /** The game's word for the fallen. */
  down: string;
}

/** NPCs who are not in a fight, the fallen last. A numbered group takes one line. */
export function NpcList({ npcs, down }: NpcsProps) {
  const { gm } = useCampaign().view.me;
  const lines = [...Map.groupBy(npcs, (npc) => JSON.stringify([kindOf(npc), npc.shownTo, isFallen(npc)]))];
  const standing = lines.filter(([, group]) => !group.some(isFallen)).slice(-MOST_LINES);
  const fallen = lines.filter(([, group]) => group.some(isFallen));
  const kept = [...standing, ...fallen].slice(0, MOST_LINES);
  const others = npcs.length - kept.flatMap(([, group]) => group).length;
  return (
    <>
      <ul className="ledger">
        {kept.map(([key, group]) => (
          <Group key={key} npcs={group} down={down} />
        ))}
      </ul>
      {gm && others > 0 && <p className="muted small">The Cast has {counted(others, 'other')}.</p>}
    </>
  );
}

function Group({ npcs, down }: NpcsProps) {
  const [open, setOpen] = useState(false);
  const [first] = npcs;
  const members = npcs.map((npc) => <NpcLine key={npc.id} npc={npc} down={down} />);
  if (!first || npcs.length < WORTH_FOLDING) return members;
  const { shownTo = 'all' } = first;
  const everyone = { name: `every ${kindOf(first)}`, characters: npcs.map(({ id }) => id) };
  return (
    <>
      <li className="cast-line spread">
        <Button kind="line" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span className="row tight">
            {kindOf(first)} × {npcs.length} <ShownToTag shownTo={shownTo} />{' '}
            {isFallen(first) && <Tag tone="bad">{down}</Tag>} <Icon name={open ? 'up' : 'down'} />
          </span>
        </Button>
        {shownTo !== 'all' && <RevealButton {...everyone} />}
        {isFallen(first) && <RetireButton {...everyone} />}
      </li>
      {open && members}
    </>
  );
}

function NpcLine({ npc, down }: { npc: Listed; down: string }) {
  return (
    <CastLine character={npc} status={npc.band !== 'unhurt' && <Tag tone="bad">{isFallen(npc) ? down : npc.band}</Tag>}>
      {isFallen(npc) && <RetireButton name={npc.name} characters={[npc.id]} />}
    </CastLine>
  );
}
