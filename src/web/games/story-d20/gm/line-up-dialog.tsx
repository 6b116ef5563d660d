import { useState } from 'react';
import { attempt } from '../../../../rules/story-d20/check.ts';
import type { LineUp } from '../../../../rules/story-d20/matchup.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { FightForecast } from '../../../odds/fight-forecast.tsx';
import { Choices, Disclosure } from '../../../ui/index.ts';
import { useFighterPicker } from '../../fighter-picker.tsx';
import { stillPossible } from '../rolls/approach-fields.tsx';
import { type Closable, isKnown, type Known, useStory } from '../story.ts';

const startWorker = () => new Worker(new URL('./forecast-worker.ts', import.meta.url), { type: 'module' });

/** As in its last attack. Until then, a player is expected to make a case and an NPC is not. */
function seemsTrained(character: Known): boolean {
  const last = character.habits?.lastAttack;
  return last ? attempt(character, stillPossible(character, last)).proficiency !== undefined : !character.npc;
}

interface LineUpProps extends Closable {
  /** A conflict to add to, instead of starting one. */
  joining?: { readonly scene: string; readonly fighters: readonly string[] };
}

export default function LineUpDialog({ joining, onClose }: LineUpProps) {
  const { view, scene } = useStory();
  const cast = view.characters.filter(isKnown).filter(({ retired }) => !retired);
  const free = cast.filter(({ id }) => !view.fights.some(({ fighters }) => fighters.includes(id)));
  const { entrants, input, fields } = useFighterPicker(free, joining !== undefined);
  const [trained, setTrained] = useState(() => cast.filter(seemsTrained).map(({ id }) => id));

  const engaged = [...cast.filter(({ id }) => joining?.fighters.includes(id)), ...entrants];
  const side = (name: string, npcs: boolean) => ({
    name,
    fighters: engaged
      .filter(({ npc, down }) => npc === npcs && !down)
      .map((sheet) => ({ name: sheet.name, sheet, trained: trained.includes(sheet.id) })),
  });
  const lineUp: LineUp = {
    sides: [side('the party', false), side('the NPCs', true)],
    defaultDamage: view.numbers.defaultDamage,
  };
  return (
    <ActionDialog
      title={joining ? 'Late arrivals' : 'Start a conflict'}
      action={joining ? 'fight.join' : 'fight.start'}
      input={{ ...input, scene: joining?.scene ?? scene }}
      submit={joining ? 'Bring them in' : 'Start'}
      whyNot={entrants.length === 0 && 'Pick who is in it.'}
      onClose={onClose}
    >
      {fields}
      <FightForecast
        worker={startWorker}
        lineUp={lineUp.sides.every(({ fighters }) => fighters.length > 0) ? lineUp : undefined}
      />
      {engaged.length > 0 && (
        <Disclosure summary="Who is trained, for the forecast">
          <Choices
            label="Attack with proficiency"
            options={engaged.map(({ id, name }) => ({ value: id, label: name }))}
            value={trained}
            onChange={setTrained}
          />
        </Disclosure>
      )}
    </ActionDialog>
  );
}
