import { useState } from 'react';
import { type LineUp, SIDES } from '../../../../rules/here-be-dragons/index.ts';
import { ActionDialog, useActions } from '../../../actions/index.ts';
import { isInScene } from '../../../campaign/context.ts';
import { FightForecast } from '../../../odds/fight-forecast.tsx';
import { Button, Choices, Disclosure, Toggle } from '../../../ui/index.ts';
import { type Fight, isKnown, type Known, optionOf, useGame } from '../campaign.ts';

const startWorker = () => new Worker(new URL('./forecast-worker.ts', import.meta.url), { type: 'module' });

/** Picks who starts a fight or, given one, who arrives late, and forecasts how it would go. */
export function FightSetup({ fight, onClose }: { fight?: Fight; onClose(): void }) {
  const game = useGame();
  const { view, cast, entries, fightOf } = game;
  const { act } = useActions();
  const free = cast.filter(isKnown).filter((one) => !fightOf(one) && !one.down);
  const party = free.filter(({ npc, seat }) => !npc && isInScene(game, seat));
  const npcs = free.filter(({ npc }) => npc);
  const played = party.filter(({ seat }) => seat !== null);
  const [chosen, setChosen] = useState(fight ? [] : (played.length > 0 ? played : party).map(({ id }) => id));
  const [allies, setAllies] = useState<string[]>([]);
  const [reveal, setReveal] = useState(true);

  const entrants = free.filter(({ id }) => chosen.includes(id));
  const foes = entrants.filter(({ npc }) => npc);
  const unseen = foes.filter(({ shownTo }) => shownTo?.length === 0).map(({ id }) => id);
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
  const { seats } = view.scenes.find(({ id }) => id === scene) ?? {};
  const pick = (label: string, some: readonly Known[]) =>
    some.length > 0 && (
      <Choices
        label={label}
        options={some.map((one) => ({ ...optionOf(one), note: one.shownTo?.length === 0 ? 'hidden' : undefined }))}
        value={chosen}
        onChange={setChosen}
      />
    );

  return (
    <ActionDialog
      title={fight ? 'Late arrivals' : 'Start a fight'}
      action={fight ? 'fight.join' : 'fight.start'}
      input={{
        scene,
        fighters: entrants.map(({ id }) => id),
        sides: Object.fromEntries(entrants.map((one) => [one.id, sideOf(one)])),
      }}
      submit="Roll initiative"
      rolls
      whyNot={entrants.length === 0 && 'Pick who fights.'}
      aside={
        npcs.length > 1 && (
          <Button onClick={() => setChosen([...new Set([...chosen, ...npcs.map(({ id }) => id)])])}>All NPCs</Button>
        )
      }
      onDone={() => reveal && unseen.length > 0 && act('npc.reveal', { scene, characters: unseen, seats })}
      onClose={onClose}
    >
      {pick('The party', party)}
      {pick('NPCs', npcs) || <p className="muted">No NPC is free to fight. Close this, and choose “Add NPCs”.</p>}
      {unseen.length > 0 && <Toggle label="Reveal those who are hidden" value={reveal} onChange={setReveal} />}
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
