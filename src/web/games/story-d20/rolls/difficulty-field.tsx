import { percent } from '../../../../odds/percent.ts';
import { chanceToSucceed } from '../../../../rules/story-d20/chances.ts';
import type { Attempt } from '../../../../rules/story-d20/check.ts';
import { Choice, NumberField } from '../../../ui/index.ts';
import { DIFFICULTIES } from './prospect.tsx';

interface DifficultyProps {
  /** With a roll in mind, each step shows its chance. */
  tried?: Attempt;
  value: number | undefined;
  onChange(difficulty: number | undefined): void;
}

export function DifficultyField({ tried, value, onChange }: DifficultyProps) {
  const steps = DIFFICULTIES.map(({ value: difficulty, word }) => ({
    value: difficulty,
    label: `${difficulty} ${word}`,
    note: tried && percent(chanceToSucceed(tried, difficulty), 0),
  }));
  return (
    <div className="stack tight">
      <NumberField
        label="Difficulty"
        name="difficulty"
        placeholder="None: the GM judges"
        value={value}
        onChange={onChange}
      />
      <Choice<number> label="Usual difficulties" hideLabel options={steps} value={value} onChange={onChange} />
    </div>
  );
}
