import { useState } from 'react';
import { labelOf } from '../../../table/content/in-words.ts';
import type { KindsByField } from '../../../table/content/sections.ts';
import { choicesOf, type Shape } from '../../../table/content/shape.ts';
import { LIMITS } from '../../../table/limits.ts';
import { Choice, Choices, NumberField, Select, TextField, Toggle } from '../../ui/index.ts';

export interface ShapeFieldProps<Value = unknown> {
  shape: Shape;
  label: string;
  /** The input that a refusal would name. */
  name?: string;
  required?: boolean;
  /** The entries that it may name. */
  names?: readonly string[];
  /** For the fields of its parts. */
  onlyFor?: KindsByField;
  value: Value | undefined;
  onChange(value: unknown): void;
}

const MOST_CHIPS = 8;
const NONE = { value: '', label: 'None' };

const chipsOf = (shape: Shape) => choicesOf(shape).map((value) => ({ value, label: labelOf(value) }));

/** A field for one word, number or yes-or-no. Left blank, it has no value. */
export function PlainField({ shape, label, name, required, names, value, onChange }: ShapeFieldProps) {
  const field = { label, name, hint: shape.description };
  const options = names?.map((one) => ({ value: one, label: one })) ?? chipsOf(shape);
  if (names || options.length > 0) {
    const Picker = options.length > MOST_CHIPS ? Select : Choice;
    const optional = !required && shape.default === undefined;
    return (
      <Picker<string | number>
        {...field}
        options={optional ? [NONE, ...options] : options}
        value={(value ?? NONE.value) as string | number}
        onChange={(chosen) => onChange(chosen === NONE.value ? undefined : chosen)}
      />
    );
  }
  if (shape.type === 'boolean') return <Toggle {...field} value={value === true} onChange={onChange} />;
  if (shape.type !== 'string') {
    const number = typeof value === 'number' ? value : undefined;
    return <NumberField {...field} min={shape.minimum} max={shape.maximum} value={number} onChange={onChange} />;
  }
  return (
    <TextField
      {...field}
      multiline={(shape.maxLength ?? 0) > LIMITS.line}
      focusFirst={name === 'name'}
      value={String(value ?? '')}
      onChange={(text) => onChange(text || undefined)}
    />
  );
}

/** A list of words or numbers, typed with commas between them. */
export function PlainListField({
  shape,
  label,
  name,
  value = [],
  onChange,
}: ShapeFieldProps<readonly (string | number)[]>) {
  const [typed, setTyped] = useState<string>();
  const { items = {}, description = '' } = shape;
  const options = chipsOf(items);
  if (typeof options[0]?.value === 'string') {
    return <Choices label={label} name={name} hint={description} options={options} value={value} onChange={onChange} />;
  }
  function change(text: string) {
    setTyped(text);
    const pieces = text.split(items.type === 'string' ? ',' : /[\s,]+/).flatMap((piece) => piece.trim() || []);
    // What is no number goes as it is, to be refused by name.
    const list = pieces.map((piece) =>
      items.type === 'string' || Number.isNaN(Number(piece)) ? piece : Number(piece),
    );
    onChange(list.length > 0 ? list : undefined);
  }
  return (
    <TextField
      label={label}
      name={name}
      hint={`${description} Put commas between them.`}
      value={typed ?? value.join(', ')}
      onChange={change}
      onBlur={() => setTyped(undefined)}
    />
  );
}
