import type { Defence } from '../../../../rules/story-d20/sheet.ts';
import { Choice } from '../../../ui/index.ts';
import type { Known } from '../story.ts';
import { ApproachFields, type ApproachProps, ItemField, ModifierField } from './approach-fields.tsx';

export const DEFENCE_CLAIM = 'Background or training helps';

export function StyleField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: Defence['style'];
  onChange(style: Defence['style']): void;
}) {
  const options = [
    { value: 'dodge', label: 'Dodge' },
    { value: 'absorb', label: 'Absorb' },
  ] as const;
  return <Choice<Defence['style']> label={label} name="defence" options={options} value={value} onChange={onChange} />;
}

/** Dodging or absorbing, and with what. */
export function StanceFields({ character, value, onChange }: ApproachProps<Defence> & { character: Known }) {
  return (
    <>
      <StyleField
        label={`${character.name} will`}
        value={value.style}
        onChange={(style) => onChange({ ...value, style })}
      />
      {value.style === 'absorb' && (
        <ItemField
          label="Absorb with"
          character={character}
          value={value}
          onChange={({ item }) => onChange({ ...value, item })}
        />
      )}
    </>
  );
}

/** A defence against one attack. */
export function DefenceFields(props: ApproachProps<Defence> & { character: Known }) {
  const { character, value, onChange } = props;
  const fields: ApproachProps = { value, onChange: (changed) => onChange({ ...value, ...changed }) };
  return (
    <>
      <StanceFields {...props} />
      <ApproachFields character={character} claim={DEFENCE_CLAIM} {...fields}>
        <ModifierField {...fields} />
      </ApproachFields>
    </>
  );
}
