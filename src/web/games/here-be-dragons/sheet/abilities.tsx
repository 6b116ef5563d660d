import { useState } from 'react';
import { sameName } from '../../../../common/names.ts';
import { percent } from '../../../../odds/percent.ts';
import {
  type Ability,
  CHARACTERISTIC_NAMES,
  chanceToImprove,
  levelOf,
  whyNotUse,
} from '../../../../rules/here-be-dragons/index.ts';
import { plays } from '../../../campaign/context.ts';
import { Button, Disclosure, Icon, Section } from '../../../ui/index.ts';
import { ranked, type SheetProps, useGame } from '../campaign.ts';
import { CheckDialog } from '../rolls/check-dialog.tsx';

export function Abilities({ character }: SheetProps) {
  const { view, gm, entries, abilityNamed } = useGame();
  const [rolling, setRolling] = useState<Ability>();
  const mine = plays(view, character);
  const ticked = (name: string) => character.ticks.some((tick) => sameName(tick, name));
  const learnt = ranked(character).map(([name]) => abilityNamed(name));
  const unlearnt = entries.abilities.filter(({ name }) => levelOf(character, name) === 0);
  const shown = [...learnt, ...unlearnt.filter(({ name }) => ticked(name))];

  const list = (abilities: readonly Ability[]) => (
    <ul className="ledger hbd-levels">
      {abilities.map((ability) => {
        const level = levelOf(character, ability.name);
        const rises = chanceToImprove(level, character.characteristics[ability.characteristic]);
        const whyNot = mine ? !gm && whyNotUse(character, ability) : `Only ${character.name}’s player can roll this.`;
        return (
          <li key={ability.name}>
            <Button kind="line" whyNot={whyNot} onClick={() => setRolling(ability)}>
              <span className="grow">
                {ability.name}{' '}
                <span className="hbd-link">
                  {CHARACTERISTIC_NAMES[ability.characteristic]}
                  {ability.advanced && level === 0 && ', Advanced'}
                </span>
              </span>{' '}
              {ticked(ability.name) && (
                <span className="hbd-tick">
                  <Icon name="check" /> {rises > 0 ? `${percent(rises, 0)} to rise` : 'cannot rise'}
                </span>
              )}{' '}
              <b className="hbd-level number">{level}</b>
            </Button>
          </li>
        );
      })}
    </ul>
  );

  return (
    <Section title="Abilities" actions={mine && <span className="muted small screen-only">Tap one to roll</span>}>
      <div>
        {list(shown)}
        {mine && (
          <div className="screen-only">
            <Disclosure summary="Try something else">
              {list(
                unlearnt
                  .filter(({ name }) => !ticked(name))
                  .toSorted((one, other) => +!!one.advanced - +!!other.advanced),
              )}
            </Disclosure>
          </div>
        )}
      </div>
      {rolling && <CheckDialog character={character} ability={rolling} onClose={() => setRolling(undefined)} />}
    </Section>
  );
}
