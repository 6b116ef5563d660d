import { sameName } from '../../../../common/names.ts';
import { signed } from '../../../../common/words.ts';
import { percent } from '../../../../odds/percent.ts';
import {
  chanceOfSuccess,
  levelOf,
  type Perk,
  perkTerms,
  totalOf,
  whyNotUse,
} from '../../../../rules/here-be-dragons/index.ts';
import { Choice, Choices, NumberField, Select, Stepper } from '../../../ui/index.ts';
import { type Anyone, isKnown, type Known, useGame } from '../campaign.ts';

/** The inputs that this game's rolls share. */
export interface Roll {
  readonly ability?: string;
  readonly perks?: readonly string[];
  readonly modifier?: number;
  readonly difficulty?: number;
}

export interface RollFieldProps<Value = Roll> {
  value: Value;
  onChange(value: Value): void;
}

/** All that a roll adds to its dice. */
export function bonusOf(character: Known, { ability = '', perks = [], modifier = 0 }: Roll): number {
  const invoked = character.perks.filter(({ name }) => perks.some((perk) => sameName(perk, name)));
  return levelOf(character, ability) + totalOf(perkTerms(invoked)) + modifier;
}

export const fits = ({ ability }: Perk, rolled = '') => !ability || sameName(ability, rolled);

interface PerksFieldProps<Value> extends RollFieldProps<Value> {
  character: Known;
  /** Any Perk may be invoked on any roll, but a form puts forward only those that fit its Ability. */
  only?: 'fitting' | 'other';
}

export function PerksField<Value extends Roll>({ character, only, value, onChange }: PerksFieldProps<Value>) {
  const offered = character.perks.filter((perk) => !only || fits(perk, value.ability) === (only === 'fitting'));
  if (offered.length === 0) return null;
  return (
    <Choices
      label={only === 'other' ? 'Invoke another Ability’s Perk' : 'Invoke a Perk, if it applies'}
      name={only === 'other' ? undefined : 'perks'}
      options={offered.map(({ name, modifier, ability }) => ({
        value: name,
        label: name,
        note: [modifier && signed(modifier), ability].filter(Boolean).join(' '),
      }))}
      value={value.perks ?? []}
      onChange={(perks) => onChange({ ...value, perks: perks.length > 0 ? perks : undefined })}
    />
  );
}

export function ModifierField<Value extends Roll>({ value, onChange }: RollFieldProps<Value>) {
  return (
    <div className="hbd-inline">
      <Stepper
        label="Modifier"
        name="modifier"
        value={value.modifier ?? 0}
        onChange={(modifier) => onChange({ ...value, modifier: modifier || undefined })}
      />
    </div>
  );
}

const NONE = -1;

/** The guide to difficulty, with the chance of each step for whoever has that `bonus`. */
export function DifficultyField<Value extends Roll>({
  value,
  onChange,
  bonus,
  none,
}: RollFieldProps<Value> & { bonus?: number; none?: string }) {
  const guide = useGame().entries.difficulties.toSorted((one, other) => one.difficulty - other.difficulty);
  const steps = new Map(guide.map((step) => [step.difficulty, step]));
  return (
    <Choice
      label="Difficulty"
      hint={steps.get(value.difficulty ?? NONE)?.text}
      options={[
        ...(none ? [{ value: NONE, label: none }] : []),
        ...[...steps.values()].map(({ name, difficulty }) => ({
          value: difficulty,
          label: `${name} ${difficulty}`,
          note: bonus === undefined ? undefined : percent(chanceOfSuccess(bonus, difficulty), 0),
        })),
      ]}
      value={value.difficulty ?? NONE}
      onChange={(chosen) => onChange({ ...value, difficulty: chosen === NONE ? undefined : chosen })}
    />
  );
}

export function ExactDifficultyField<Value extends Roll>({ value, onChange }: RollFieldProps<Value>) {
  return (
    <NumberField
      label="Exact difficulty"
      name="difficulty"
      min={0}
      value={value.difficulty}
      onChange={(difficulty) => onChange({ ...value, difficulty })}
    />
  );
}

interface AbilityFieldProps {
  label: string;
  name: string;
  /** Whose levels to show, if this seat may see them. */
  of?: Anyone;
  /** What leaving it unset means, if it may be. */
  unset?: string;
  value: string | undefined;
  onChange(value: string | undefined): void;
}

export function AbilityField({ of, unset, value, onChange, ...field }: AbilityFieldProps) {
  const { gm, entries, abilityNamed } = useGame();
  const sheet = of && isKnown(of) ? of : undefined;
  const options = entries.abilities
    .toSorted((one, other) => one.name.localeCompare(other.name))
    .map((ability) => ({
      value: ability.name,
      label: sheet ? `${ability.name} ${levelOf(sheet, ability.name)}` : ability.name,
      whyNot: !gm && sheet && whyNotUse(sheet, ability),
    }));
  return (
    <Select
      {...field}
      options={unset ? [{ value: '', label: unset }, ...options] : options}
      value={value ? abilityNamed(value).name : ''}
      onChange={(name) => onChange(name || undefined)}
    />
  );
}
