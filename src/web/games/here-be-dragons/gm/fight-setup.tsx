import { useState } from 'react';
import { type LineUp, SIDES } from '../../../../rules/here-be-dragons/index.ts';
import { ActionDialog } from '../../../actions/index.ts';

import { FightForecast } from '../../../odds/fight-forecast.tsx';
import { Choices, Disclosure } from '../../../ui/index.ts';
import { useFighterPicker } from '../../fighter-picker.tsx';
import { type Fight, isKnown, type Known, optionOf, useGame } from '../campaign.ts';

const startWorker = () => new Worker(new URL('./forecast-worker.ts', import.meta.url), { type: 'module' });

/** Picks who starts a fight or, given one, who arrives late, and forecasts how it would go. */
export function FightSetup({ fight, onClose }: { fight?: Fight; onClose(): void }) {
  const { scene, cast, entries, fightOf } = useGame();
  const able = cast.filter(isKnown).filter(({ down }) => !down);
  const { entrants, input, fields } = useFighterPicker(
    able.filter((one) => !fightOf(one)),
    !!fight,
  );
  const [allies, setAllies] = useState<string[]>([]);
  const foes = entrants.filter(({ npc }) => npc);
  const sideOf = ({ id, npc }: Known) =>
    fight?.fighters.find((one) => one.id === id)?.side ?? (npc && !allies.includes(id) ? SIDES.npcs : SIDES.players);
  const standing = able.filter(({ id }) => fight?.order.includes(id));
  const fighters = [...standing, ...entrants].map((sheet) => ({
    name: sheet.name,
    side: sideOf(sheet),
    player: !sheet.npc,
    sheet,
  }));
  const isOpposed = new Set(fighters.map(({ side }) => side)).size > 1;
  const lineUp: LineUp = { fighters, abilities: entries.abilities };

  return (
    <ActionDialog
      title={fight ? 'Late arrivals' : 'Start a fight'}
      action={fight ? 'fight.join' : 'fight.start'}
      input={{
        ...input,
        scene: fight?.scene ?? scene,
        sides: Object.fromEntries(entrants.map((one) => [one.id, sideOf(one)])),
      }}
      submit="Roll initiative"
      rolls
      whyNot={entrants.length === 0 && 'Pick who fights.'}
      aside={!isOpposed && entrants.length > 0 && <span className="muted small">All are on one side so far.</span>}
      onClose={onClose}
    >
      {fields}
      {foes.length > 0 && (
        <Disclosure summary="NPCs on the party’s side">
          <Choices label="Allies" hideLabel options={foes.map(optionOf)} value={allies} onChange={setAllies} />
        </Disclosure>
      )}
      <FightForecast worker={startWorker} lineUp={isOpposed ? lineUp : undefined} />
    </ActionDialog>
  );
}
