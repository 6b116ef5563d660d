import { type ComponentProps, useState } from 'react';
import { Button } from './button.tsx';
import { Field, type FieldProps } from './field.tsx';

interface NumberProps<Value> {
  value: Value;
  onChange(value: Value): void;
  min?: number;
  max?: number;
}

type NumberInputProps = NumberProps<number | undefined> & Omit<ComponentProps<'input'>, keyof NumberProps<number>>;

/** Shows what is being typed, such as a lone minus sign, until the focus leaves. */
function NumberInput({ value, onChange, ...rest }: NumberInputProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...rest}
      className="input"
      type="number"
      // A phone's number pad has no minus sign.
      inputMode={rest.min !== undefined && rest.min >= 0 ? 'numeric' : undefined}
      value={typed ?? value ?? ''}
      onFocus={(event) => event.target.select()}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value === '' ? undefined : target.valueAsNumber);
      }}
    />
  );
}

/** A number that may be left blank. */
export function NumberField(props: FieldProps & NumberProps<number | undefined> & { placeholder?: string }) {
  const { label, name, hint, hideLabel, ...input } = props;
  return (
    <Field label={label} name={name} hint={hint} hideLabel={hideLabel}>
      {(wiring) => <NumberInput {...input} {...wiring} />}
    </Field>
  );
}

/** A small whole number, between − and + buttons. */
export function Stepper({ value, onChange, min, max, ...field }: FieldProps & NumberProps<number>) {
  return (
    <Field {...field}>
      {(wiring) => (
        <div className="stepper">
          <Button
            icon="minus"
            aria-label={`Lower ${field.label}`}
            whyNot={min !== undefined && value <= min && `The lowest is ${min}.`}
            onClick={() => onChange(value - 1)}
          />
          <NumberInput
            {...wiring}
            value={value}
            min={min}
            max={max}
            onChange={(typed) => onChange(typed ?? Math.max(0, min ?? 0))}
          />
          <Button
            icon="plus"
            aria-label={`Raise ${field.label}`}
            whyNot={max !== undefined && value >= max && `The highest is ${max}.`}
            onClick={() => onChange(value + 1)}
          />
        </div>
      )}
    </Field>
  );
}
