import { useState } from 'react';
import { Button, Select, TextField } from '../../ui/index.ts';
import { Group } from './group.tsx';
import { PlainField, type ShapeFieldProps } from './plain-fields.tsx';

interface AdderProps {
  label: string;
  /** Without these, any name may be typed. */
  names: readonly string[] | undefined;
  onAdd(name: string): void;
}

function NameAdder({ label, names, onAdd }: AdderProps) {
  const [typed, setTyped] = useState('');
  const field = { label: `Add to ${label}`, hideLabel: true };
  if (names) return <Select {...field} placeholder="Add…" options={names} value={undefined} onChange={onAdd} />;
  function add() {
    onAdd(typed.trim());
    setTyped('');
  }
  return (
    <div className="spread">
      <TextField {...field} value={typed} onChange={setTyped} />
      <Button whyNot={!typed.trim() && 'Type a name first.'} onClick={add}>
        Add
      </Button>
    </div>
  );
}

/** Some of the campaign's entries, in the order picked. */
export function NameListField({ names = [], value = [], onChange, ...field }: ShapeFieldProps<readonly string[]>) {
  return (
    <Group {...field}>
      {value.length > 0 && (
        <div className="row tight">
          {[...new Set(value)].map((name) => (
            <Button
              key={name}
              small
              icon="close"
              aria-label={`Remove ${name}`}
              onClick={() => onChange(value.filter((other) => other !== name))}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
      <NameAdder
        label={field.label}
        names={names.filter((name) => !value.includes(name))}
        onAdd={(name) => onChange([...value, name])}
      />
    </Group>
  );
}

/** Names with a value each, such as Abilities with their levels. */
export function NamedValuesField(props: ShapeFieldProps<Readonly<Record<string, unknown>>>) {
  const { names, value = {}, onChange, ...field } = props;
  const { additionalProperties } = field.shape;
  const each = typeof additionalProperties === 'object' ? additionalProperties : {};
  const pairs = Object.entries(value);
  return (
    <Group {...field}>
      <div className="columns">
        {pairs.map(([name, held]) => (
          <div key={name} className="spread named-value">
            <PlainField
              required
              shape={each}
              label={name}
              value={held}
              onChange={(changed) => onChange({ ...value, [name]: changed ?? null })}
            />
            <Button
              kind="quiet"
              icon="close"
              aria-label={`Remove ${name}`}
              onClick={() => onChange(Object.fromEntries(pairs.filter(([other]) => other !== name)))}
            />
          </div>
        ))}
      </div>
      <NameAdder
        label={field.label}
        names={names?.filter((name) => !Object.hasOwn(value, name))}
        onAdd={(name) => onChange({ ...value, [name]: each.enum?.[0] ?? 1 })}
      />
    </Group>
  );
}
