import { lazy, Suspense } from 'react';
import type { FighterView } from '../../../../games/here-be-dragons/view.ts';
import { plays } from '../../../campaign/context.ts';
import { ShownToTag } from '../../../table/shown-to.tsx';
import { Button, classes, Meter, Section } from '../../../ui/index.ts';
import { type Anyone, type Fight, isKnown, useGame } from '../campaign.ts';
import { BandTag } from '../sheet/summary.tsx';
import { Moves } from './moves.tsx';

const FighterMenu = lazy(() => import('../gm/fighter-menu.tsx'));
const FightControls = lazy(() => import('../gm/fight-controls.tsx'));

export function Tracker({ fight }: { fight: Fight }) {
  const { view, gm, scene } = useGame();
  const characters = new Map(view.characters.map((character) => [character.id, character]));
  const where = fight.scene === scene ? '' : `, ${view.scenes.find(({ id }) => id === fight.scene)?.title}`;
  return (
    <Section title={`Fight: round ${fight.round}${where}`}>
      <ol className="ledger hbd-order">
        {fight.fighters.map((fighter) => {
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
