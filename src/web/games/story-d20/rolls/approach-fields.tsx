import { type ReactNode, useState } from 'react';
import { signed } from '../../../../common/words.ts';
import { type Attempt, attempt } from '../../../../rules/story-d20/check.ts';
import { effectInBrief, effectsOf } from '../../../../rules/story-d20/features.ts';
import type { Approach } from '../../../../rules/story-d20/sheet.ts';
import { Choice, Choices, Disclosure, Stepper, TextField, Toggle } from '../../../ui/index.ts';
import type { Known } from '../story.ts';
import { EdgeFields } from './edge-fields.tsx';
import { joinsRolls, stillHeld } from './primed.ts';

const REASONS_OFFERED = 5;
const NO_ITEM = '';

export interface ApproachProps<Value extends Approach = Approach> {
  value: Value;
  onChange(value: Value): void;
}

/** An approach without whatever has left the sheet while its form was open. */
export function stillPossible<Value extends Approach>(character: Known, approach: Value): Value {
  const item = character.items.find(({ id }) => id === approach.item)?.id;
  return { ...approach, item, effects: stillHeld(character, approach.effects) };
}

export function attemptOf(character: Known, approach: Approach): Attempt {
  return attempt(character, stillPossible(character, approach));
}

/** A claim of proficiency with no reason yet is the empty string. */
export function whyNotClaim({ proficiency }: Approach): string | false {
  return proficiency?.trim() === '' && 'Say why proficiency applies, or untick it.';
}

interface ClaimProps {
  label: string;
  bonus: number;
  /** A skill has added the bonus already, and it counts only once (SR2). */
  isCounted?: boolean;
  earlier?: readonly string[];
  value: string | undefined;
  onChange(reason: string | undefined): void;
}

export function Claim({ label, bonus, isCounted, earlier = [], value, onChange }: ClaimProps) {
  const [opening] = useState(value);
  const hasOthers = earlier.some((reason) => reason !== opening);
  return (
    <div className="stack tight">
      <Toggle
        label={`${label} (${isCounted ? 'already ' : ''}${signed(bonus)})`}
        value={value !== undefined}
        onChange={(on) => onChange(on ? '' : undefined)}
      />
      {value !== undefined && (
        <div className="story-indented stack tight">
          <TextField
            label="Why?"
            name="proficiency"
            hint={value.trim() === '' && 'It counts once you say why.'}
            placeholder="Ten winters on the wall"
            maxLength={500}
            autoFocus={value === '' && !hasOthers}
            suggestions={earlier.slice(REASONS_OFFERED)}
            value={value}
            onChange={onChange}
          />
          {hasOthers && (
            <Choice
              label="Earlier reasons"
              hideLabel
              options={earlier.slice(0, REASONS_OFFERED)}
              value={value}
              onChange={onChange}
            />
          )}
        </div>
      )}
    </div>
  );
}

export function ModifierField({ value, onChange }: ApproachProps) {
  const change = (modifier: number) => onChange({ ...value, modifier: modifier || undefined });
  return <Stepper label="Modifier" name="modifier" value={value.modifier ?? 0} onChange={change} />;
}

export function ItemField({ label, character, value, onChange }: ApproachProps & { label: string; character: Known }) {
  if (character.items.length === 0) return null;
  const items = character.items.map(({ id, name, die }) => ({
    value: id,
    label: name,
    note: die ? `d${die}` : undefined,
  }));
  return (
    <Choice
      label={label}
      name="item"
      options={[{ value: NO_ITEM, label: 'Nothing' }, ...items]}
      value={value.item ?? NO_ITEM}
      onChange={(item) => onChange({ ...value, item: item || undefined })}
    />
  );
}

interface ApproachFieldsProps extends ApproachProps {
  character: Known;
  /** The words beside the tick that claims proficiency. */
  claim?: string;
  /** Further fields that few rolls need. */
  children?: ReactNode;
}

/** Proficiency, effects and advantage in plain view, and the rest folded away until it is used. */
export function ApproachFields({
  character,
  claim = 'My background applies',
  children,
  ...props
}: ApproachFieldsProps) {
  const { value, onChange } = props;
  const effects = [
    ...new Map(
      effectsOf(character)
        .filter(joinsRolls)
        .map((effect) => [effect.name, effect]),
    ).values(),
  ];
  return (
    <>
      <Claim
        label={claim}
        bonus={character.proficiency}
        isCounted={effects.some(({ name, kind }) => kind === 'skill' && value.effects?.includes(name))}
        earlier={character.habits?.reasons}
        value={value.proficiency}
        onChange={(proficiency) => onChange({ ...value, proficiency })}
      />
      {effects.length > 0 && (
        <Choices
          label="Invoke"
          name="effects"
          options={effects.map((effect) => ({ value: effect.name, label: effect.name, note: effectInBrief(effect) }))}
          value={value.effects ?? []}
          onChange={(chosen) => onChange({ ...value, effects: chosen })}
        />
      )}
      <EdgeFields {...props} />
      {children && (
        <Disclosure summary="More" startOpen={Boolean(value.modifier)}>
          {children}
        </Disclosure>
      )}
    </>
  );
}
