import { LIMITS } from '../../dice/expression.ts';
import { Button, Disclosure, TextField } from '../ui/index.ts';
import type { Answer } from './comparison.ts';
import { MOST_ROLLS } from './link.ts';

const NOTATION = [
  ['3d6+2', 'three six-sided dice, plus 2; also d%, dF, − × / and brackets'],
  ['4d6kh3', 'keep the highest three; also kl, dh and dl'],
  ['2d10!', 'a 10 adds another die; !! adds it to the same die'],
  ['2d6ro<3', 'reroll a 1 or 2 once; rr rerolls again and again'],
  ['3d6min2', 'no die counts as less than 2; also max'],
  ['5d10>=7', 'count the dice that show 7 or more'],
  ['1d20+4 adv', 'with advantage; also dis'],
  ['1d8+3 # Sword', 'a name for the chart'],
];

interface RollFieldsProps {
  rolls: readonly string[];
  answer: Answer | undefined;
  onChange(rolls: readonly string[]): void;
}

export function RollFields({ rolls, answer, onChange }: RollFieldsProps) {
  return (
    <div className="stack">
      <div className="odds-fields">
        {rolls.map((roll, position) => {
          const refused = answer?.refusals[position];
          const reading = answer?.series.find((series) => series.position === position)?.reading;
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a roll is known only by its position.
            <div key={position} className="odds-field">
              <TextField
                label={`Roll ${position + 1}`}
                value={roll}
                onChange={(typed) => onChange(rolls.with(position, typed))}
                hint={
                  <p aria-live="polite" className={refused && 'refusal'}>
                    {refused ?? reading}
                  </p>
                }
                placeholder="2d6+1"
                maxLength={LIMITS.characters}
                autoCapitalize="off"
                spellCheck={false}
              />
              {rolls.length > 1 && (
                <Button
                  kind="quiet"
                  icon="close"
                  aria-label={`Remove roll ${position + 1}`}
                  onClick={() => onChange(rolls.toSpliced(position, 1))}
                />
              )}
            </div>
          );
        })}
      </div>
      <div className="row">
        <Button
          icon="plus"
          whyNot={rolls.length >= MOST_ROLLS && `A chart holds ${MOST_ROLLS} rolls. Remove one first.`}
          onClick={() => onChange([...rolls, ''])}
        >
          Add a roll
        </Button>
      </div>
      <Disclosure summary="How to write a roll">
        <ul className="ledger">
          {NOTATION.map(([example, meaning]) => (
            <li key={example}>
              <b>{example}</b> <span className="muted">{meaning}</span>
            </li>
          ))}
        </ul>
      </Disclosure>
    </div>
  );
}
