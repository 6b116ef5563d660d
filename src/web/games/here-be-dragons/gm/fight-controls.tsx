import { listed } from '../../../../common/words.ts';
import { ActionButton } from '../../../actions/index.ts';
import { DialogButton } from '../../../ui/index.ts';
import { type Fight, useGame } from '../campaign.ts';
import { FightSetup } from './fight-setup.tsx';

export default function FightControls({ fight }: { fight: Fight }) {
  const standing = new Set(useGame().cast.flatMap(({ id, down }) => (down ? [] : id)));
  const sides = [...new Set(fight.fighters.flatMap(({ id, side }) => (standing.has(id) ? side : [])))];
  const decided = sides.length < 2;
  return (
    <>
      {decided && (
        <p className="notice">Left standing: {listed(sides) || 'nobody'}. End the fight when you are ready.</p>
      )}
      <div className="hbd-moves row tight">
        <DialogButton small icon="plus" label="Late arrivals">
          {(close) => <FightSetup fight={fight} onClose={close} />}
        </DialogButton>
        <ActionButton small kind={decided ? 'primary' : undefined} action="fight.end" input={{ scene: fight.scene }}>
          End the fight
        </ActionButton>
      </div>
    </>
  );
}
