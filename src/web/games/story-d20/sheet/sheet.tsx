import { lazy } from 'react';
import { counted, listed, signed } from '../../../../common/words.ts';
import { ActionButton } from '../../../actions/index.ts';
import { plays } from '../../../campaign/context.ts';
import { DialogButton, Meter, Section, Stat, Tag } from '../../../ui/index.ts';
import { type Anyone, isKnown, type Known, useStory } from '../story.ts';
import { defenceInBrief } from '../words.ts';
import { AdvanceDialog } from './advance-dialog.tsx';
import { Features } from './features.tsx';
import { Inventory } from './inventory.tsx';
import { Moves } from './moves.tsx';
import { BackgroundDialog, DefenceDialog, HarmDialog } from './small-dialogs.tsx';

const AdjustDialog = lazy(() => import('../gm/adjust-dialog.tsx'));

export function Summary({ character }: { character: Anyone }) {
  if (character.down)
    return (
      <span>
        <Tag tone="urgent">Down</Tag>
      </span>
    );
  if (!isKnown(character)) return <span className="muted small">{character.band}</span>;
  return <Meter label="Hit points" value={character.hitPoints} max={character.maxHitPoints} />;
}

export function Sheet({ character }: { character: Anyone }) {
  const { view } = useStory();
  if (!isKnown(character))
    return (
      <p>
        {character.name} looks {character.band === 'down' ? 'to be down' : character.band}. The rest is for the GM to
        know.
      </p>
    );
  const isMine = plays(view, character);
  return (
    <div className="story-sheet stack loose">
      <Vitals character={character} isMine={isMine} />
      {isMine && <Moves character={character} />}
      <Features character={character} />
      <Inventory character={character} />
      <Particulars character={character} isMine={isMine} />
    </div>
  );
}

interface PartProps {
  character: Known;
  isMine: boolean;
}

function Vitals({ character, isMine }: PartProps) {
  const { gm } = useStory().view.me;
  return (
    <div className="stack">
      <div className="story-vitals">
        <Meter label="Hit points" value={character.hitPoints} max={character.maxHitPoints} />
        <Stat label="Hit die">d{character.hitDie}</Stat>
        <Stat label="Proficiency">{signed(character.proficiency)}</Stat>
      </div>
      {character.down && (
        <p className="notice">{character.name} is down, and cannot act until an effect or the GM heals them.</p>
      )}
      {character.advances > 0 && (
        <p className="notice spread">
          <span>{counted(character.advances, 'advance')} to spend</span>
          {isMine && (
            <DialogButton small kind="primary" label="Advance">
              {(close) => <AdvanceDialog character={character} onClose={close} />}
            </DialogButton>
          )}
        </p>
      )}
      {(gm || (isMine && !character.down)) && (
        <div className="row tight screen-only">
          <DialogButton small label={gm ? 'Hurt or heal' : 'Take damage'}>
            {(close) => <HarmDialog character={character} onClose={close} />}
          </DialogButton>
          {gm && (
            <DialogButton small label="Edit">
              {(close) => <AdjustDialog character={character} onClose={close} />}
            </DialogButton>
          )}
          {gm && !character.npc && (
            <ActionButton small action="advance.grant" input={{ character: character.id }}>
              Grant an advance
            </ActionButton>
          )}
        </div>
      )}
    </div>
  );
}

function Particulars({ character, isMine }: PartProps) {
  const { background, defence, languages } = character;
  const change = (what: string, Dialog: typeof DefenceDialog) =>
    isMine && (
      <DialogButton small kind="quiet" icon="pen" aria-label={`Change the ${what}`}>
        {(close) => <Dialog character={character} onClose={close} />}
      </DialogButton>
    );
  return (
    <>
      <Section title="Standing defence" actions={change('standing defence', DefenceDialog)}>
        <p>
          <b>{defenceInBrief(character)}</b>
          {defence.proficiency
            ? `, at ${signed(character.proficiency)}: ${defence.proficiency}`
            : ', without proficiency'}
        </p>
      </Section>
      <Section title="Languages">
        <p>{listed(languages) || 'None, not even Common.'}</p>
      </Section>
      <Section title="Background" actions={change('background', BackgroundDialog)}>
        <p className="typed">{background || 'Not yet told.'}</p>
      </Section>
    </>
  );
}
