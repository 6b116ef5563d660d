import { lazy } from 'react';
import { signed } from '../../../../common/words.ts';
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '../../../../rules/here-be-dragons/index.ts';
import { ActionButton } from '../../../actions/index.ts';
import { plays } from '../../../campaign/context.ts';
import { classes, DialogButton, Meter, Section, Stat, Tag } from '../../../ui/index.ts';
import { type Anyone, isKnown, type SheetProps, useGame } from '../campaign.ts';
import { Moves, TurnNotice } from '../fight/moves.tsx';
import { Abilities } from './abilities.tsx';
import { GearList } from './gear-list.tsx';
import { BandTag } from './summary.tsx';

const EditDialog = lazy(() => import('../gm/edit-dialog.tsx'));
const Shop = lazy(() => import('./shop.tsx'));

export function Sheet({ character }: { character: Anyone }) {
  const { view } = useGame();
  if (!isKnown(character)) {
    return (
      <p>
        <BandTag character={character} /> <span className="muted">The rest is for the GM to know.</span>
      </p>
    );
  }
  return (
    <>
      <div className="stack">
        <Vitals character={character} />
        <TurnNotice character={character} />
        {plays(view, character) && !character.retired && <Moves character={character} />}
      </div>
      <Abilities character={character} />
      <Perks character={character} />
      <GearList character={character} />
    </>
  );
}

function Points({ character }: SheetProps) {
  const { view } = useGame();
  const { dp } = character;
  if (!plays(view, character)) return <Stat label="DP">{dp}</Stat>;
  return (
    <DialogButton
      kind="line"
      className={classes('hbd-points', dp > 0 && 'unspent')}
      label={<Stat label={dp > 0 ? 'Spend DP' : 'DP'}>{dp}</Stat>}
    >
      {(close) => <Shop character={character} onClose={close} />}
    </DialogButton>
  );
}

function Vitals({ character }: SheetProps) {
  const { gm } = useGame();
  const { id, health, maxHealth, characteristics, npc, named, down } = character;
  const nudge = (healthChange: number) => ({ action: 'character.adjust', input: { character: id, healthChange } });
  return (
    <>
      <div className="stats">
        {CHARACTERISTICS.map((key) => (
          <Stat key={key} label={CHARACTERISTIC_NAMES[key]}>
            {characteristics[key]}
          </Stat>
        ))}
        {!npc && <Points character={character} />}
      </div>
      <div className="spread">
        <Meter label={down ? 'Health: out' : 'Health'} value={health} max={maxHealth} />
        {gm && (
          <>
            <ActionButton
              small
              icon="minus"
              aria-label="Lose 1 Health"
              whyNot={down && 'Health stops at 0.'}
              {...nudge(-1)}
            />
            <ActionButton
              small
              icon="plus"
              aria-label="Regain 1 Health"
              whyNot={health >= maxHealth && 'Health is full.'}
              {...nudge(1)}
            />
            <DialogButton small icon="pen" aria-label="Edit numbers">
              {(close) => <EditDialog character={character} onClose={close} />}
            </DialogButton>
          </>
        )}
      </div>
      {!named && <p className="muted small">Unnamed, so one hit takes them out.</p>}
    </>
  );
}

function Perks({ character: { perks } }: SheetProps) {
  if (perks.length === 0) return null;
  return (
    <Section title="Perks">
      <ul className="ledger">
        {perks.map(({ name, modifier, ability, text }) => (
          <li key={name}>
            <b>{name}</b>{' '}
            {!!modifier && (
              <Tag>
                {signed(modifier)} {ability}
              </Tag>
            )}
            {text && <p className="muted small">{text}</p>}
          </li>
        ))}
      </ul>
    </Section>
  );
}
