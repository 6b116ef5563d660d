import { lazy } from 'react';
import { listed } from '../../../../common/words.ts';
import { type Allowance, whyNotAct, whyNotSpend, whyNotTheirTurn } from '../../../../rules/here-be-dragons/index.ts';
import { ActionButton } from '../../../actions/index.ts';
import { DialogButton } from '../../../ui/index.ts';
import { type Fight, type Known, type SheetProps, useGame } from '../campaign.ts';

const AttackDialog = lazy(() => import('./attack-dialog.tsx'));
const HealDialog = lazy(() => import('./heal-dialog.tsx'));

function whyNotNow(character: Known, fight: Fight | undefined, allowance: Allowance) {
  const { id, name } = character;
  return (
    whyNotAct(character, name) ??
    (fight && (whyNotTheirTurn(fight.up, id, name) ?? whyNotSpend(fight, allowance, id, name)))
  );
}

export function TurnNotice({ character }: SheetProps) {
  const { view, fightOf, characterWith } = useGame();
  const fight = fightOf(character);
  if (character.down && character.named) {
    return (
      <p className="notice screen-only">
        <b>Out</b> until someone heals {character.name}
        {fight && ', or the fight ends'}.
      </p>
    );
  }
  if (!fight) return null;
  const isUp = fight.up.includes(character.id);
  const names = listed(fight.up.map((id) => characterWith(id)?.name ?? ''));
  const own = character.seat === view.me.id ? 'Your turn' : `${character.name}’s turn`;
  return (
    <p className={isUp ? 'notice screen-only' : 'muted screen-only'}>
      Round {fight.round}: {isUp ? <b>{own}</b> : `waiting for ${names || 'the GM'}`}
    </p>
  );
}

/** What a character can do with a turn, or outside a fight at any time. */
export function Moves({ character, small }: SheetProps & { small?: boolean }) {
  const { gm, cast, fightOf } = useGame();
  const fight = fightOf(character);
  const isUp = fight?.up.includes(character.id);
  const whyNot = whyNotNow(character, fight, 'Action');
  // The GM is asked about an override when the roll is sent.
  const shared = { small, whyNot: !gm && whyNot };
  const allWell = cast.every(({ band }) => band === 'unhurt') && 'Nobody is hurt.';
  const input = { character: character.id };
  return (
    <div className="hbd-moves row tight screen-only">
      <DialogButton {...shared} kind={isUp && !whyNot ? 'primary' : undefined} label="Attack">
        {(close) => <AttackDialog character={character} onClose={close} />}
      </DialogButton>
      <DialogButton {...shared} whyNot={shared.whyNot || allWell} label="Heal">
        {(close) => <HealDialog character={character} onClose={close} />}
      </DialogButton>
      {isUp && (
        <>
          <ActionButton small={small} action="turn.move" input={input} whyNot={whyNotNow(character, fight, 'Move')}>
            Move
          </ActionButton>
          <ActionButton small={small} kind={whyNot ? 'primary' : undefined} action="turn.end" input={input}>
            End turn
          </ActionButton>
        </>
      )}
    </div>
  );
}
