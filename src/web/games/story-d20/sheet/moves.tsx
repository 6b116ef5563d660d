import { listed } from '../../../../common/words.ts';
import { whyNotAct } from '../../../../rules/story-d20/hit-points.ts';
import { ActionButton } from '../../../actions/index.ts';
import { classes } from '../../../ui/classes.ts';
import { Button, DialogButton } from '../../../ui/index.ts';
import { AttackDialog } from '../rolls/attack-dialog.tsx';
import { CheckDialog } from '../rolls/check-dialog.tsx';
import { usePrimed } from '../rolls/primed.ts';
import { type Known, useStory } from '../story.ts';

/** The two rolls of the game. They stay in reach while the sheet scrolls, with the effects that will join them. */
export function Moves({ character }: { character: Known }) {
  const { view } = useStory();
  const { primed, clear } = usePrimed(character);
  const conflict = view.fights.find(({ fighters }) => fighters.includes(character.id));
  const isDue = conflict && !character.down && !conflict.acted.includes(character.id);
  const whyNot = !view.me.gm && whyNotAct(character);
  return (
    <div className="story-moves stack tight screen-only">
      {conflict && !character.down && (
        <p className="spread small">
          <span className={classes(!isDue && 'muted')}>
            <b>Round {conflict.round}:</b> {isDue ? 'yet to act' : 'has acted'}
          </span>
          {isDue && (
            <ActionButton small action="turn.end" input={{ character: character.id }}>
              End turn
            </ActionButton>
          )}
        </p>
      )}
      {primed.length > 0 && (
        <p className="spread small">
          <span>
            Joins the next roll: <b>{listed(primed)}</b>
          </span>
          <Button small kind="quiet" icon="close" aria-label="Leave these effects out" onClick={clear} />
        </p>
      )}
      <div className="story-pair">
        <DialogButton kind="primary" icon="die" label="Check" whyNot={whyNot}>
          {(close) => <CheckDialog character={character} onClose={close} />}
        </DialogButton>
        <DialogButton label="Attack" whyNot={whyNot}>
          {(close) => <AttackDialog character={character} onClose={close} />}
        </DialogButton>
      </div>
    </div>
  );
}
