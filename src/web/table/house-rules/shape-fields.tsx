import { labelOf } from '../../../table/content/in-words.ts';
import type { KindsByField } from '../../../table/content/sections.ts';
import { choicesOf, type Shape } from '../../../table/content/shape.ts';
import { Button } from '../../ui/index.ts';
import { Group } from './group.tsx';
import { NamedValuesField, NameListField } from './name-fields.tsx';
import { PlainField, PlainListField, type ShapeFieldProps } from './plain-fields.tsx';

export type Values = Readonly<Record<string, unknown>>;

interface ShapeFieldsProps {
  /** Of an object. */
  shape: Shape;
  value: Values;
  onChange(value: Values): void;
  /** The entries that a field may name, if it names any. */
  namesFor?(field: string): readonly string[] | undefined;
  onlyFor?: KindsByField;
  /** A refusal names only the outermost field. */
  nested?: boolean;
}

/** What a new object starts as. */
export function defaultsOf({ properties = {} }: Shape): Values {
  return Object.fromEntries(Object.entries(properties).map(([key, field]) => [key, field.default]));
}

/** A form's fields, made from a JSON Schema. */
export function ShapeFields({ shape, value, onChange, namesFor, onlyFor, nested }: ShapeFieldsProps) {
  const suits = (key: string, { kind }: Values) => onlyFor?.[key]?.includes(String(kind)) ?? true;
  function change(key: string, changed: unknown) {
    const next = { ...value, [key]: changed };
    onChange(key === 'kind' ? Object.fromEntries(Object.entries(next).filter(([one]) => suits(one, next))) : next);
  }
  // A pack may have given an entry more than its kind usually has, and nothing in force may be out of sight.
  const shown = Object.entries(shape.properties ?? {}).filter(([key]) => value[key] !== undefined || suits(key, value));
  return shown.map(([key, field]) => (
    <ShapeField
      key={key}
      shape={field}
      label={field.title ?? labelOf(key)}
      name={nested ? undefined : key}
      required={shape.required?.includes(key)}
      names={namesFor?.(key)}
      onlyFor={onlyFor}
      value={value[key]}
      onChange={(changed) => change(key, changed)}
    />
  ));
}

function ShapeField(props: ShapeFieldProps) {
  const { shape, names } = props;
  // The shape says what the value is.
  const typed = props as ShapeFieldProps<never>;
  if (shape.items?.type === 'object') return <ObjectListField {...typed} />;
  if (shape.items) return names ? <NameListField {...typed} /> : <PlainListField {...typed} />;
  if (shape.properties) return <ObjectField {...typed} />;
  if (shape.type !== 'object') return <PlainField {...props} />;
  const keys = choicesOf(shape.propertyNames ?? {}).map(String);
  return <NamedValuesField {...typed} names={keys.length > 0 ? keys : names} />;
}

function ObjectField({ value = {}, onChange, ...field }: ShapeFieldProps<Values>) {
  const isBlank = (values: Values) => Object.values(values).every((one) => one === undefined);
  return (
    <Group {...field}>
      <div className="card columns object-fields">
        <ShapeFields
          nested
          shape={field.shape}
          value={value}
          onChange={(changed) => onChange(isBlank(changed) ? undefined : changed)}
        />
      </div>
    </Group>
  );
}

function ObjectListField({ value = [], onChange, onlyFor, ...field }: ShapeFieldProps<readonly Values[]>) {
  const { items = {} } = field.shape;
  return (
    <Group {...field}>
      {value.map((item, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row has nothing but its place until it is filled in.
        <fieldset key={index} className="card stack" aria-label={`${field.label} ${index + 1}`}>
          <ShapeFields
            nested
            shape={items}
            onlyFor={onlyFor}
            value={item}
            onChange={(changed) => onChange(value.with(index, changed))}
          />
          <Button kind="quiet" small icon="close" onClick={() => onChange(value.toSpliced(index, 1))}>
            Remove
          </Button>
        </fieldset>
      ))}
      <Button icon="plus" onClick={() => onChange([...value, defaultsOf(items)])}>
        Add to {field.label}
      </Button>
    </Group>
  );
}
