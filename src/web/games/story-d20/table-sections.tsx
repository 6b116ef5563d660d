import { lazy, useState } from 'react';
import { ActionButton, useActions } from '../../actions/index.ts';
import { plays } from '../../campaign/context.ts';
import { DialogButton, Empty, Menu, Section, Tag } from '../../ui/index.ts';
import type { ViewOf } from '../game-page.ts';
import { CastLine, NpcList } from '../npc-list.tsx';
import { AttackDialog } from './rolls/attack-dialog.tsx';
import { HarmDialog } from './sheet/small-dialogs.tsx';
import { type Anyone, isKnown, type Known, type Story, useStory } from './story.ts';

const NpcDialog = lazy(() => import('./gm/npc-dialog.tsx'));
const LineUpDialog = lazy(() => import('./gm/line-up-dialog.tsx'));

export function TableSections() {
  const { view } = useStory();
  const fighting = new Set(view.fights.flatMap(({ fighters }) => fighters));
  const idle = view.characters.filter(({ id, npc, retired }) => npc && !retired && !fighting.has(id));
  const addNpc = (
    <DialogButton small icon="plus" label="Add" aria-label="Add an NPC">
      {(close) => <NpcDialog onClose={close} />}
    </DialogButton>
  );
  return (
    <>
      {view.fights.map((conflict) => (
        <Tracker key={conflict.scene} conflict={conflict} />
      ))}
      {view.me.gm && view.characters.length > 0 && <GmButtons />}
      {(view.me.gm || idle.length > 0) && (
        <Section title="NPCs" actions={view.me.gm && addNpc}>
          {idle.length > 0 ? (
            <NpcList npcs={idle} down="down" />
          ) : (
            fighting.size === 0 && <Empty>Add one, or six at once. A name is enough.</Empty>
          )}
        </Section>
      )}
    </>
  );
}

function GmButtons() {
  const { view, scene } = useStory();
  return (
    <div className="row tight">
      {!view.fights.some((fight) => fight.scene === scene) && (
        <DialogButton small label="Start a conflict">
          {(close) => <LineUpDialog onClose={close} />}
        </DialogButton>
      )}
      <ActionButton small action="rest">
        Rest the party
      </ActionButton>
      <ActionButton small action="advance.grant">
        Grant all an advance
      </ActionButton>
    </div>
  );
}

function State({ fighter }: { fighter: Anyone }) {
  if (fighter.down) return <Tag tone="urgent">Down</Tag>;
  return (
    <span className="muted small">
      · {isKnown(fighter) ? `${fighter.hitPoints} / ${fighter.maxHitPoints}` : fighter.band}
    </span>
  );
}

function Tracker({ conflict }: { conflict: ViewOf<Story>['fights'][number] }) {
  const { view, scene: openScene } = useStory();
  const { scene, round, acted } = conflict;
  const fighters = conflict.fighters.flatMap((id) => view.characters.find((one) => one.id === id) ?? []);
  const where = scene === openScene ? '' : ` in ${view.scenes.find(({ id }) => id === scene)?.title}`;
  return (
    <Section title={`Conflict${where}: round ${round}`}>
      <ul className="ledger">
        {fighters.map((fighter) => {
          const hasActed = acted.includes(fighter.id);
          return (
            <CastLine
              key={fighter.id}
              character={fighter}
              status={
                <>
                  <State fighter={fighter} /> {hasActed && <Tag tone="good">Acted</Tag>}
                </>
              }
            >
              {plays(view, fighter) && isKnown(fighter) && (
                <FighterControls fighter={fighter} isDue={!hasActed && !fighter.down} />
              )}
            </CastLine>
          );
        })}
      </ul>
      {view.me.gm ? (
        <div className="row tight">
          <ActionButton small action="round.next" input={{ scene }}>
            Next round
          </ActionButton>
          <DialogButton small label="Late arrivals">
            {(close) => <LineUpDialog joining={conflict} onClose={close} />}
          </DialogButton>
          <ActionButton small kind="danger" action="fight.end" input={{ scene }}>
            End it
          </ActionButton>
        </div>
      ) : (
        <p className="muted small">Act in any order. The next round begins when everyone has.</p>
      )}
    </Section>
  );
}

function FighterControls({ fighter, isDue }: { fighter: Known; isDue: boolean }) {
  const { gm } = useStory().view.me;
  const { act } = useActions();
  const [harming, setHarming] = useState(false);
  const input = { character: fighter.id };
  return (
    <>
      {!fighter.down && (
        <DialogButton small kind={isDue ? undefined : 'quiet'} label="Attack" aria-label={`Attack as ${fighter.name}`}>
          {(close) => <AttackDialog character={fighter} onClose={close} />}
        </DialogButton>
      )}
      <Menu
        label={`Options for ${fighter.name} in the conflict`}
        items={[
          isDue && { label: 'End turn', onSelect: () => act('turn.end', input) },
          { label: gm ? 'Hurt or heal' : 'Take damage', onSelect: () => setHarming(true) },
          gm && { label: 'Leave the conflict', onSelect: () => act('fight.leave', input) },
        ]}
      />
      {harming && <HarmDialog character={fighter} onClose={() => setHarming(false)} />}
    </>
  );
}
