import { useState } from 'react';
import { signed } from '../../../../common/words.ts';
import {
  bestAttack,
  extraAttackers,
  gangBonus,
  levelOf,
  spreadPenalty,
  weaponsFor,
  whyNotUse,
} from '../../../../rules/here-be-dragons/index.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { useSeatDraft } from '../../../campaign/drafts.ts';
import { Choice, Disclosure, Toggle } from '../../../ui/index.ts';
import { type Anyone, isKnown, type SheetDialogProps, useGame } from '../campaign.ts';
import { AbilityField, bonusOf, ModifierField, PerksField } from '../rolls/fields.tsx';
import { OpposedChance } from '../rolls/opposed-chance.tsx';
import { type Attack, FinePoints, WeaponField } from './attack-fields.tsx';
import { TargetField } from './target-field.tsx';

const MOST_CHANCES_SHOWN = 3;

export default function AttackDialog({ character, onClose }: SheetDialogProps) {
  const { gm, cast, entries, fightOf, characterWith } = useGame();
  const fight = fightOf(character);
  const sideOf = ({ id, npc }: Anyone) => fight?.fighters.find((one) => one.id === id)?.side ?? String(npc);
  const others = cast.filter(({ id, down }) => id !== character.id && !down);
  const foes = others.filter((one) => (!fight || fight.order.includes(one.id)) && sideOf(one) !== sideOf(character));

  const [attack, setAttack] = useState<Attack>(() => {
    const best = bestAttack(character, entries.abilities);
    return { ability: best?.ability.name, weapon: best?.weapon?.name };
  });
  const [targets, setTargets] = useState(foes.length === 1 ? foes.map(({ id }) => id) : []);
  const [endTurn, setEndTurn] = useSeatDraft('hbd-end-turn', true);
  const [askDefence, setAskDefence] = useSeatDraft('hbd-ask-defence', false);
  const fields = { value: attack, onChange: setAttack };
  const isUp = fight?.up.includes(character.id) ?? false;
  const chosen = targets.flatMap((id) => characterWith(id) ?? []);
  const mayAsk = gm && chosen.some(({ seat }) => seat !== null);

  const ways = entries.abilities
    .filter((ability) => ability.attack && !whyNotUse(character, ability))
    .flatMap((ability) => {
      const weapons = weaponsFor(character.gear, ability);
      return (weapons.length > 0 ? weapons : [undefined]).map((weapon) => ({ ability: ability.name, weapon }));
    });
  const gangOn = (target: string) =>
    attack.gang ?? extraAttackers(fight?.strikes ?? [], { attacker: character.id, side: sideOf(character), target });
  function noteOn({ id, band }: Anyone) {
    if (gangOn(id) > 0) return `gang ${signed(gangBonus(gangOn(id)))}`;
    return band === 'unhurt' ? undefined : band;
  }
  // A player cannot tell one NPC's defence from another's, so those with the same bonus share a line.
  const distinct = new Map(chosen.map((one) => [isKnown(one) ? one.id : gangOn(one.id), one]));

  return (
    <ActionDialog
      title={`${character.name} attacks`}
      action="attack"
      input={{
        character: character.id,
        ...attack,
        targets,
        endTurn: isUp && endTurn,
        askDefence: (mayAsk && askDefence) || undefined,
      }}
      submit="Roll"
      rolls
      whyNot={targets.length === 0 && 'Pick a target.'}
      aside={
        <output className="stack tight">
          {[...distinct.values()].slice(0, MOST_CHANCES_SHOWN).map((target) => (
            <OpposedChance
              key={target.id}
              bonus={bonusOf(character, attack) + spreadPenalty(targets.length) + gangBonus(gangOn(target.id))}
              ability={attack.ability ?? ''}
              opponent={target}
              defence={attack.defence}
              defenceModifier={attack.defenceModifier}
              goal="to hit"
            />
          ))}
        </output>
      }
      onClose={onClose}
    >
      <TargetField
        label="Target"
        name="targets"
        hint={targets.length > 1 && `${targets.length} targets: ${signed(spreadPenalty(targets.length))} to the roll.`}
        likely={foes.length > 0 ? foes : others}
        all={others}
        noteOn={noteOn}
        value={targets}
        onChange={setTargets}
      />
      <Choice
        label="With"
        options={ways.map(({ ability, weapon }, index) => ({
          value: index,
          label: `${ability} ${levelOf(character, ability)}`,
          note: weapon?.name,
        }))}
        value={ways.findIndex(({ ability, weapon }) => ability === attack.ability && weapon?.name === attack.weapon)}
        onChange={(index) =>
          setAttack({ ...attack, ability: ways[index]?.ability, weapon: ways[index]?.weapon?.name, perks: undefined })
        }
      />
      <PerksField {...fields} character={character} only="fitting" />
      <Disclosure summary="Modifier, other Abilities and weapons">
        <div className="columns">
          <AbilityField
            label="Ability"
            name="ability"
            of={character}
            value={attack.ability}
            onChange={(ability) => setAttack({ ...attack, ability })}
          />
          <WeaponField {...fields} character={character} />
        </div>
        <ModifierField {...fields} />
        <PerksField {...fields} character={character} only="other" />
        <FinePoints {...fields} />
      </Disclosure>
      <div>
        {mayAsk && <Toggle label="Players roll their own defence" value={askDefence} onChange={setAskDefence} />}
        {isUp && <Toggle label="Then end the turn" value={endTurn} onChange={setEndTurn} />}
      </div>
    </ActionDialog>
  );
}
