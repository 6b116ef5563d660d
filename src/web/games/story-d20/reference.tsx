import type { ReactNode } from 'react';
import { counted, listed, signed } from '../../../common/words.ts';
import { expectedUses, USUAL_LADDER } from '../../../rules/story-d20/items.ts';
import { EFFECT_KINDS } from '../../../rules/story-d20/sheet.ts';
import { Section, Tag } from '../../ui/index.ts';
import { KINDS } from './feature-fields.tsx';
import { DIFFICULTIES } from './rolls/prospect.tsx';
import { useStory } from './story.ts';

function Ruling({ children }: { children: ReactNode }) {
  return (
    <p>
      <Tag>Our ruling</Tag> {children}
    </p>
  );
}

export default function Reference() {
  const { view, content } = useStory();
  const { hitDie, proficiency, maxLanguages, maxItems, features, defaultDamage } = view.numbers;
  return (
    <div className="stack loose">
      <p>
        Story d20 is a story-first cut of d20 play, with no attributes, classes, levels, armour class or critical hits.
        The numbers here are this campaign’s. Where the author is silent we have made a ruling, and the GM has the last
        word on all of it.
      </p>
      <Section title="Checks">
        <p>
          When your background explains why you are good at something, say how, as exactly as you can, and add your
          proficiency. It starts at {signed(proficiency)}.
        </p>
        <p>
          With advantage, roll two d20 and keep the higher; with disadvantage, the lower. More sources add no more dice.
          If you have any of both, roll one.
        </p>
        <Ruling>
          A check is a d20 plus bonuses, and succeeds at the difficulty or above:{' '}
          {listed(DIFFICULTIES.map(({ value, word }) => `${value} is ${word}`))}. With no difficulty, the GM judges the
          total. Proficiency counts at once, and only once. The GM can strike it afterwards, and the die stays.
        </Ruling>
      </Section>
      <Section title="Features">
        <p>
          A feature is a theme with a table of effects: skills, ancestry, talents, friendships or magic. Above all an
          effect is permission, so you do the thing without asking. A new character has up to{' '}
          {counted(features, 'feature')}.
        </p>
        <Ruling>Each effect is of one kind. What you write counts at once, and the GM looks over any numbers.</Ruling>
        <table>
          <tbody>
            {EFFECT_KINDS.map((kind) => (
              <tr key={kind}>
                <th scope="row">{KINDS[kind].label}</th>
                <td>{KINDS[kind].does}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Section>
      <Section title="Conflict">
        <p>
          An attack adds proficiency only if you are trained in that way of fighting. The target dodges or absorbs,
          adding proficiency where it applies. A new character has a d{hitDie} hit die, which is not rolled: it means{' '}
          {hitDie} hit points, and features can add more.
        </p>
        <Ruling>
          Both roll a d20, and a tie misses. Your standing defence is rolled for you. A hit deals the weapon’s or
          effect’s dice, or else {defaultDamage}. There is no turn order: the table shows who has acted this round.
        </Ruling>
        <Ruling>
          At 0 hit points you are down, and cannot act until an effect or the GM heals you. Nothing kills by itself.
        </Ruling>
      </Section>
      <Section title="Items">
        <p>
          You can carry {counted(maxItems, 'item')}, and with that many you are encumbered. Whether you have some
          everyday thing is settled by a check. An item may have a die, rolled at every use. A 1 steps it down, and
          after the last step the item is gone for good.
        </p>
        <table>
          <tbody>
            <tr>
              <th scope="row">Die</th>
              {USUAL_LADDER.map((die) => (
                <td key={die} className="number">
                  d{die}
                </td>
              ))}
            </tr>
            <tr>
              <th scope="row">Uses, on average</th>
              {USUAL_LADDER.map((die) => (
                <td key={die} className="number">
                  {expectedUses({ die })}
                </td>
              ))}
            </tr>
          </tbody>
        </table>
        <Ruling>
          An item used to attack or absorb rolls its die, hit or miss. The use that destroys it still works. The die
          goes with the item when it changes hands.
        </Ruling>
      </Section>
      <Section title="Languages">
        <p>
          A new character knows at most {counted(maxLanguages, 'language')}, out of{' '}
          {listed(content.entries.languages.map(({ name }) => name))}. Speech, books and inscriptions in any other reach
          you as nonsense.
        </p>
        <Ruling>
          None is free, not even Common. You can read a handout if you know its language now, and a post if you knew it
          then or from your start. GMs read everything. Only the GM undoes learning a language.
        </Ruling>
      </Section>
      <Section title="Advancement">
        <p>The hit die can step up as far as d12. Proficiency, and the limits on languages and items, can rise too.</p>
        <Ruling>
          The GM grants advances, and each buys one step of one of those four. Your hit points rise with their maximum,
          and are cut to it if it falls.
        </Ruling>
      </Section>
    </div>
  );
}
