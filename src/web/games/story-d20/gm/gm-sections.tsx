import { ActionButton } from '../../../actions/index.ts';
import { DialogButton, Empty, Section } from '../../../ui/index.ts';
import { CastLine } from '../cast-line.tsx';
import { useStory } from '../story.ts';
import LineUpDialog from './line-up-dialog.tsx';
import { NpcDialog } from './npc-dialog.tsx';

const MOST_NPCS_SHOWN = 20;

export default function GmSections() {
  const { view, scene } = useStory();
  const fighting = new Set(view.fights.flatMap(({ fighters }) => fighters));
  const npcs = view.characters.filter(({ npc, retired }) => npc && !retired);
  const idle = npcs.filter(({ id }) => !fighting.has(id));
  const add = (
    <DialogButton small icon="plus" label="Add" aria-label="Add an NPC">
      {(close) => <NpcDialog onClose={close} />}
    </DialogButton>
  );
  return (
    <>
      <div className="row tight">
        <DialogButton small label="Start a conflict" hidden={view.fights.some((fight) => fight.scene === scene)}>
          {(close) => <LineUpDialog onClose={close} />}
        </DialogButton>
        <ActionButton small action="rest">
          Rest the party
        </ActionButton>
        <ActionButton small action="advance.grant">
          Grant all an advance
        </ActionButton>
      </div>
      <Section title="NPCs" actions={add}>
        {idle.length === 0 ? (
          <Empty>
            {npcs.length > 0 ? 'All of them are in the conflict.' : 'Add one, or six at once. A name is enough.'}
          </Empty>
        ) : (
          <ul className="ledger">
            {idle.slice(-MOST_NPCS_SHOWN).map((npc) => (
              <CastLine key={npc.id} character={npc} />
            ))}
          </ul>
        )}
        {idle.length > MOST_NPCS_SHOWN && <p className="muted small">These are the latest. The rest are under Cast.</p>}
      </Section>
    </>
  );
}
