import { useState } from 'react';
import { type LineUp, SIDES } from '../../../../rules/here-be-dragons/index.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { isInScene } from '../../../campaign/context.ts';
import { FightForecast } from '../../../odds/fight-forecast.tsx';
import { Choices, Disclosure, Section, Toggle } from '../../../ui/index.ts';
import { type Fight, isKnown, type Known, optionOf, useGame } from '../campaign.ts';
import { NpcPicker } from './npc-picker.tsx';

const startWorker = () => new Worker(new URL('./forecast-worker.ts', import.meta.url), { type: 'module' });

/** Picks who starts a fight or, given one, who arrives late, and forecasts how it would go. */
export function FightSetup({ fight, onClose }: { fight?: Fight; onClose(): void }) {
  const game = useGame();
  const { cast, entries, fightOf } = game;

  const free = cast.filter(isKnown).filter((one) => !fightOf(one) && !one.down);
  const party = free.filter(({ npc, seat }) => !npc && isInScene(game, seat));
  const npcs = free.filter(({ npc }) => npc);
  const played = party.filter(({ seat }) => seat !== null);
  const [chosen, setChosen] = useState(fight ? [] : (played.length > 0 ? played : party).map(({ id }) => id));
  const [allies, setAllies] = useState<string[]>([]);
  const [reveal, setReveal] = useState(true);

  const entrants = free.filter(({ id }) => chosen.includes(id));
  const foes = entrants.filter(({ npc }) => npc);
  const unseen = foes.some(({ shownTo }) => shownTo !== 'all');
  const sideOf = ({ id, npc }: Known) =>
    fight?.fighters.find((one) => one.id === id)?.side ?? (npc && !allies.includes(id) ? SIDES.npcs : SIDES.players);
  const standing = cast.filter(isKnown).filter(({ id, down }) => !down && fight?.order.includes(id));
  const fighters = [...standing, ...entrants].map((sheet) => ({
    name: sheet.name,
    side: sideOf(sheet),
    player: !sheet.npc,
    sheet,
  }));
  const lineUp: LineUp = { fighters, abilities: entries.abilities };
  const scene = fight?.scene ?? game.scene;

  return (
    <ActionDialog
      title={fight ? 'Late arrivals' : 'Start a fight'}
      action={fight ? 'fight.join' : 'fight.start'}
      input={{
        scene,
        reveal,
        fighters: entrants.map(({ id }) => id),
        sides: Object.fromEntries(entrants.map((one) => [one.id, sideOf(one)])),
      }}
      submit="Roll initiative"
      rolls
      whyNot={entrants.length === 0 && 'Pick who fights.'}
      onClose={onClose}
    >
      <Section title="Who fights">
        {party.length > 0 && (
          <Choices
            label="The party"
            name="fighters"
            options={party.map(optionOf)}
            value={chosen}
            onChange={setChosen}
          />
        )}
        <NpcPicker npcs={npcs} value={chosen} onChange={setChosen} />
      </Section>
      {unseen && <Toggle label="Reveal those who are hidden" value={reveal} onChange={setReveal} />}
      {foes.length > 0 && (
        <Disclosure summary="NPCs on the party’s side">
          <Choices label="Allies" hideLabel options={foes.map(optionOf)} value={allies} onChange={setAllies} />
        </Disclosure>
      )}
      <FightForecast
        worker={startWorker}
        lineUp={new Set(fighters.map(({ side }) => side)).size > 1 ? lineUp : undefined}
      />
    </ActionDialog>
  );
}
