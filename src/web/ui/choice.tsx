import { type ReactNode, useId } from 'react';
import { sentenceOf, type WhyNot } from './button.tsx';
import { Field, FieldNotes, type FieldProps, labelClass } from './field.tsx';
import { useFieldRefusal } from './form.tsx';

type Key = string | number;

export interface Option<Value extends Key = string> {
  readonly value: Value;
  readonly label: string;
  /** Small print after the label: a level, a price, a chance. */
  readonly note?: ReactNode;
  readonly whyNot?: WhyNot;
}

/** A bare value is its own label. */
type Options<Value extends Key> = readonly (Option<Value> | Value)[];

interface ChoiceProps<Value extends Key, Chosen, Changed = Chosen> extends FieldProps {
  options: Options<Value>;
  value: Chosen;
  onChange(value: Changed): void;
}

function spelledOut<Value extends Key>(options: Options<Value>): Option<Value>[] {
  return options.map((option) => (typeof option === 'object' ? option : { value: option, label: String(option) }));
}

function Chips<Value extends Key>(props: ChoiceProps<Value, readonly Value[], Value> & { type: 'radio' | 'checkbox' }) {
  const id = useId();
  const refused = useFieldRefusal(props.name);
  const options = spelledOut(props.options);
  const reasons = new Set(options.map((option) => sentenceOf(option.whyNot)).filter(Boolean));
  const hint = (props.hint || reasons.size > 0) && (
    <>
      {props.hint} {[...reasons].join(' ')}
    </>
  );
  return (
    <fieldset className="field" aria-describedby={id}>
      <legend className={labelClass(props.hideLabel)}>{props.label}</legend>
      <div className="row tight">
        {options.map(({ value, label, note, whyNot }) => (
          <label key={value} className="chip">
            <input
              type={props.type}
              name={id}
              checked={props.value.includes(value)}
              disabled={!!whyNot && !props.value.includes(value)}
              onChange={() => props.onChange(value)}
            />
            {label} {note !== undefined && <small>{note}</small>}
          </label>
        ))}
      </div>
      <FieldNotes id={id} hint={hint} refused={refused} />
    </fieldset>
  );
}

/** One of a few, as chips. */
export function Choice<Value extends Key>({ value, ...rest }: ChoiceProps<Value, Value | undefined, NoInfer<Value>>) {
  return <Chips {...rest} type="radio" value={value === undefined ? [] : [value]} />;
}

/** Any of a few, as chips. The value lists them in the order chosen. */
export function Choices<Value extends Key>(props: ChoiceProps<Value, readonly Value[], NoInfer<Value>[]>) {
  const { value: chosen, onChange } = props;
  const flip = (value: Value) =>
    chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value];
  return <Chips<Value> {...props} type="checkbox" onChange={(value) => onChange(flip(value))} />;
}

/** One of many, in the device's own picker. */
export function Select<Value extends Key>(
  props: ChoiceProps<Value, Value | undefined, NoInfer<Value>> & { placeholder?: string },
) {
  const { value, onChange, options: given, placeholder = 'Choose…', ...field } = props;
  const options = spelledOut(given);
  const isChosen = options.some((option) => option.value === value);
  return (
    <Field {...field}>
      {(wiring) => (
        <select
          {...wiring}
          className="input"
          value={isChosen ? value : ''}
          onChange={({ target }) => {
            const picked = options.find((option) => String(option.value) === target.value);
            if (picked) onChange(picked.value);
          }}
        >
          {!isChosen && <option value="">{placeholder}</option>}
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={!!option.whyNot}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Toggle(props: Omit<FieldProps, 'hideLabel'> & { value: boolean; onChange(value: boolean): void }) {
  const id = useId();
  const refused = useFieldRefusal(props.name);
  return (
    <div>
      <label className="toggle">
        <input
          type="checkbox"
          aria-describedby={id}
          checked={props.value}
          onChange={(event) => props.onChange(event.target.checked)}
        />
        {props.label}
      </label>
      <FieldNotes id={id} hint={props.hint} refused={refused} />
    </div>
  );
}
