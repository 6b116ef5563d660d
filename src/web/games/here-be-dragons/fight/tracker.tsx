import { lazy, Suspense, useState } from 'react';
import type { FighterView } from '../../../../games/here-be-dragons/view.ts';
import { plays } from '../../../campaign/context.ts';
import { ShownToTag } from '../../../table/shown-to.tsx';
import { Button, classes, Meter, Section } from '../../../ui/index.ts';
import { type Anyone, type Fight, isKnown, useGame } from '../campaign.ts';
import { BandTag } from '../sheet/summary.tsx';
import { Moves } from './moves.tsx';

const FighterMenu = lazy(() => import('../gm/fighter-menu.tsx'));
const FightControls = lazy(() => import('../gm/fight-controls.tsx'));

/** A longer order than this is cut down to whoever is up and the few who follow, so the turn stays in sight. */
const MOST_LISTED = 10;
const NEXT_SHOWN = 5;

export function Tracker({ fight }: { fight: Fight }) {
  const { view, gm, scene } = useGame();
  const characters = new Map(view.characters.map((character) => [character.id, character]));
  const [whole, setWhole] = useState(false);
  const isLong = fight.fighters.length > MOST_LISTED;
  const isUp = ({ id }: FighterView) => fight.up.includes(id);
  const turn = Math.max(fight.fighters.findIndex(isUp), 0);
  const next = [...fight.fighters.slice(turn), ...fight.fighters.slice(0, turn)]
    .filter((fighter) => !isUp(fighter) && !characters.get(fighter.id)?.down)
    .slice(0, NEXT_SHOWN);
  const shown = isLong && !whole ? [...fight.fighters.filter(isUp), ...next] : fight.fighters;
  const toggle = isLong && (
    <Button small kind="quiet" onClick={() => setWhole(!whole)}>
      {whole ? 'Who is next' : `Show all ${fight.fighters.length}`}
    </Button>
  );
  const where = fight.scene === scene ? '' : `, ${view.scenes.find(({ id }) => id === fight.scene)?.title}`;
  return (
    <Section title={`Fight: round ${fight.round}${where}`} actions={toggle}>
      <ol className="ledger hbd-order">
        {shown.map((fighter) => {
          const character = characters.get(fighter.id);
          return character && <Row key={fighter.id} fight={fight} fighter={fighter} character={character} />;
        })}
      </ol>
      <Suspense>{gm && <FightControls fight={fight} />}</Suspense>
    </Section>
  );
}

function Row({ fight, fighter, character }: { fight: Fight; fighter: FighterView; character: Anyone }) {
  const { view, gm, go } = useGame();
  const { id, name, down, conditions } = character;
  const isUp = fight.up.includes(id);
  const spent = [fight.moved.includes(id) && 'moved', fight.acted.includes(id) && 'acted'];
  const notes = [fighter.side, ...(fighter.done && !down ? ['done'] : spent), ...conditions].filter(Boolean);
  return (
    <li className={classes(isUp && 'current')} aria-current={isUp || undefined}>
      <div className="spread tight">
        <Button kind="line" className="hbd-fighter" onClick={() => go({ pane: 'sheet', sheet: id })}>
          <span className="hbd-initiative muted">
            <span className="visually-hidden">Initiative</span> {fighter.initiative}
          </span>{' '}
          <span className="grow">
            <b className={classes(down && 'struck')}>{name}</b> <ShownToTag shownTo={character.shownTo} />
            <span className="muted small gist">{notes.join(' · ')}</span>
          </span>{' '}
          {isKnown(character) && character.named && !down ? (
            <Meter label="" value={character.health} max={character.maxHealth} />
          ) : (
            character.band !== 'unhurt' && <BandTag character={character} />
          )}
        </Button>
        <Suspense>
          {gm && isKnown(character) && <FighterMenu fight={fight} fighter={fighter} character={character} />}
        </Suspense>
      </div>
      {isUp && isKnown(character) && plays(view, character) && <Moves small character={character} />}
    </li>
  );
}
