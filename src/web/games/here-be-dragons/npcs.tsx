import { counted } from '../../../common/words.ts';
import { ActionButton } from '../../actions/index.ts';
import { ShownToTag } from '../../table/shown-to.tsx';
import { Button, Section } from '../../ui/index.ts';
import { useGame } from './campaign.ts';
import { BandTag } from './sheet/summary.tsx';

/** The newest NPCs are the ones that a scene needs. */
const MOST_SHOWN = 12;

/** The NPCs who are not in a fight. */
export function Npcs() {
  const { view, gm, cast, go } = useGame();
  const fighting = new Set(view.fights.flatMap(({ order }) => order));
  const npcs = cast.filter(({ id, npc }) => npc && !fighting.has(id)).toSorted((one, other) => +other.down - +one.down);
  if (npcs.length === 0) return null;
  const shown = npcs.slice(-MOST_SHOWN).toSorted((one, other) => +one.down - +other.down);
  return (
    <Section title="NPCs">
      <ul className="ledger hbd-levels">
        {shown.map((npc) => (
          <li key={npc.id} className="spread">
            <Button kind="line" onClick={() => go({ pane: 'sheet', sheet: npc.id })}>
              <span className="row tight">
                {npc.name} <ShownToTag shownTo={npc.shownTo} /> {npc.band !== 'unhurt' && <BandTag character={npc} />}
              </span>
            </Button>
            {gm && npc.shownTo !== 'all' && (
              <ActionButton
                small
                kind="quiet"
                icon="eye"
                aria-label={`Reveal ${npc.name}`}
                action="npc.reveal"
                input={{ characters: [npc.id] }}
              />
            )}
            {gm && npc.down && (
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
          </li>
        ))}
      </ul>
      {gm && npcs.length > MOST_SHOWN && (
        <p className="muted small">The Cast has {counted(npcs.length - MOST_SHOWN, 'other')}.</p>
      )}
    </Section>
  );
}
