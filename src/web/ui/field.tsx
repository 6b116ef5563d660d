import { type ComponentProps, type ReactNode, useId } from 'react';
import { RefusalText, useFieldRefusal } from './form.tsx';

export interface FieldProps {
  label: string;
  /** The input that it fills. A refusal that names this input appears beside it. */
  name?: string;
  hint?: ReactNode;
  hideLabel?: boolean;
}

interface Wiring {
  id: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string;
}

export const labelClass = (hidden: boolean | undefined) => (hidden ? 'visually-hidden' : 'field-label');

export function FieldNotes({ id, hint, refused }: { id: string; hint: ReactNode; refused: string | undefined }) {
  return hint || refused ? (
    <div id={id}>
      {hint && <div className="muted small">{hint}</div>}
      <RefusalText>{refused}</RefusalText>
    </div>
  ) : null;
}

/** A label, a hint and a place for the refusal, around any control. */
export function Field({
  label,
  name,
  hint,
  hideLabel,
  children,
}: FieldProps & { children(wiring: Wiring): ReactNode }) {
  const id = useId();
  const refused = useFieldRefusal(name);
  return (
    <div className="field">
      <label className={labelClass(hideLabel)} htmlFor={id}>
        {label}
      </label>
      {children({ id, 'aria-invalid': refused ? true : undefined, 'aria-describedby': `${id}notes` })}
      <FieldNotes id={`${id}notes`} hint={hint} refused={refused} />
    </div>
  );
}

type InputProps = Pick<
  ComponentProps<'input'>,
  'placeholder' | 'maxLength' | 'autoCapitalize' | 'spellCheck' | 'readOnly' | 'autoFocus'
>;

export interface TextFieldProps extends FieldProps, InputProps {
  value: string;
  onChange(value: string): void;
  onBlur?(): void;
  multiline?: boolean;
  type?: 'search' | 'url' | 'password' | 'datetime-local';
  /** Offered while typing; anything else may still be typed. */
  suggestions?: readonly string[];
  /** Takes the focus when its dialog opens. */
  focusFirst?: boolean;
}

export function TextField(props: TextFieldProps) {
  const { label, name, hint, hideLabel, onChange, multiline, type, suggestions, focusFirst, ...rest } = props;
  const listId = useId();
  const shared = { ...rest, className: 'input', autoComplete: 'off', 'data-focus-first': focusFirst || undefined };
  return (
    <Field label={label} name={name} hint={hint} hideLabel={hideLabel}>
      {(wiring) =>
        multiline ? (
          <textarea {...shared} {...wiring} rows={4} onChange={(event) => onChange(event.target.value)} />
        ) : (
          <>
            <input
              {...shared}
              {...wiring}
              type={type}
              list={suggestions && listId}
              onChange={(event) => onChange(event.target.value)}
            />
            {suggestions && (
              <datalist id={listId}>
                {suggestions.map((suggestion) => (
                  <option key={suggestion} value={suggestion} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Field>
  );
}
