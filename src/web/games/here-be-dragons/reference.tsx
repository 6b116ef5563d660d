import type { ReactNode } from 'react';
import { listed } from '../../../common/words.ts';
import { percent } from '../../../odds/percent.ts';
import { CHARACTERISTIC_NAMES, chanceOfSuccess, defencesAgainst } from '../../../rules/here-be-dragons/index.ts';
import { Disclosure, Section, Tag } from '../../ui/index.ts';
import { useGame } from './campaign.ts';

function Topic({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Section title={title}>
      <ul className="hbd-rules">{children}</ul>
    </Section>
  );
}

function Ruling({ children }: { children: ReactNode }) {
  return (
    <li>
      {children} <Tag>Our ruling</Tag>
    </li>
  );
}

export default function Reference() {
  const { view, entries } = useGame();
  const { spread, baseHealth } = view.numbers;
  return (
    <div className="stack loose">
      <p>
        <i>Here Be Dragons</i> is a small action-mystery game, published at{' '}
        <a href="https://longshadowgames.com" target="_blank" rel="noreferrer">
          longshadowgames.com
        </a>
        . This table is unofficial. Where the author left a gap we have filled it, and marked it as ours. The GM has the
        last word on all of it.
      </p>
      <Topic title="Characters">
        <li>Body, Mind and Spirit start at 0. Maximum Health is {baseHealth} plus all three.</li>
        <li>
          You start with one Perk, and Abilities at {listed(spread.map(String))}. Anyone can try a Basic Ability at 0;
          an Advanced one needs a point.
        </li>
        <Ruling>
          A Perk may have a modifier, usually +2, which you invoke when it applies. One that you invent has none until
          the GM gives it one.
        </Ruling>
      </Topic>
      <Topic title="Rolling">
        <li>Roll two ten-sided dice and add the Ability. Reach the difficulty to succeed.</li>
        <li>A 10 is rolled again and added, for as long as it shows 10.</li>
        <li>Two 1s to start with are a Fumble, and the GM says what goes wrong.</li>
        <li>In an opposed roll the higher total wins. The GM can have a draw rolled again.</li>
        <Ruling>A Fumble fails whatever the total, and two Fumbles draw. No other die explodes.</Ruling>
      </Topic>
      <Difficulties />
      <Topic title="Fights">
        <li>
          Initiative is d10 + Reactions, rolled once. Each round, from highest to lowest, everyone has one Move and one
          Action.
        </li>
        <li>
          An attack is an opposed roll. A hit takes an unnamed foe out. Anyone named takes d6 + the Ability’s
          Characteristic + the weapon’s bonus.
        </li>
        <li>Each target after the first is −2. Each attacker after the first is +2.</li>
        <li>
          A weapon adds 1 if small, 2 if average and 3 if large. Armour and shields take off 1, 2 or 3, and you have one
          of each.
        </li>
        <Ruling>Initiative ties go to higher Reactions, then to player characters.</Ruling>
        <Ruling>Attacking or healing is your Action. Checks and defence are free, at any time.</Ruling>
        <Ruling>
          You defend with your best fitting Ability. A drawn attack misses, and a winning defender deals no damage.
        </Ruling>
        <Ruling>The extra attackers are your allies who have already attacked that target this round.</Ruling>
        <Ruling>
          Armour and shield add up, but do not save the unnamed. Complete Immunity cancels its type of damage, and
          Partial halves it before armour.
        </Ruling>
      </Topic>
      <Topic title="Wounds">
        <li>At 0 Health you are out until someone heals you, or until the fight ends, which leaves you at 1.</li>
        <li>If the whole party is out, the GM chooses what becomes of them.</li>
        <Ruling>
          Healing is rolled against 10, and restores d6 + the Ability’s Characteristic. You can heal yourself while
          conscious. Nothing else heals but a rest that the GM calls.
        </Ruling>
      </Topic>
      <Topic title="Growing">
        <li>
          Using an Ability ticks it. When the game session ends, roll d6 + its Characteristic: above its level, it rises
          by 1.
        </li>
        <li>
          A session gives up to 3 Development Points (DP). This table awards one for each of these:{' '}
          {entries.awards.map(({ name }) => name).join('; ')}.
        </li>
        <li>
          A Characteristic’s next level costs that level. An Advanced Ability’s first point costs 1. A Perk costs the
          number that you then hold.
        </li>
        <Ruling>
          Every roll ticks, even a failure, a defence or initiative. DP can be saved, and spent at any time outside a
          fight.
        </Ruling>
      </Topic>
      <Disclosure summary="This campaign’s Abilities">
        <AbilityList />
      </Disclosure>
    </div>
  );
}

function Difficulties() {
  const { view, entries } = useGame();
  const levels = [...new Set([0, Math.max(...view.numbers.spread)])];
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Difficulty</th>
          {levels.map((level) => (
            <th key={level} scope="col" className="number">
              Level {level}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.difficulties
          .toSorted((one, other) => one.difficulty - other.difficulty)
          .map(({ name, difficulty, text }) => (
            <tr key={name}>
              <td>
                <b>
                  {name} {difficulty}
                </b>{' '}
                <span className="muted small">{text}</span>
              </td>
              {levels.map((level) => (
                <td key={level} className="number">
                  {percent(chanceOfSuccess(level, difficulty))}
                </td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function AbilityList() {
  const { abilities } = useGame().entries;
  return (
    <ul className="ledger">
      {abilities.map((ability) => (
        <li key={ability.name}>
          <b>{ability.name}</b> {CHARACTERISTIC_NAMES[ability.characteristic]},{' '}
          {ability.advanced ? 'Advanced' : 'Basic'}
          <p className="muted small">
            {ability.text}{' '}
            {ability.defences &&
              `Defended by ${listed(
                defencesAgainst(ability, abilities).map(({ name }) => name),
                'or',
              )}.`}
          </p>
        </li>
      ))}
    </ul>
  );
}
