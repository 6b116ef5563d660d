import type { Option } from '../../ui/choice.tsx';
import type { FieldProps } from '../../ui/field.tsx';
import { Choice, Select } from '../../ui/index.ts';
import type { Anyone } from './story.ts';

const MOST_CHIPS = 16;

interface WhoProps extends FieldProps {
  among: readonly Anyone[];
  value: string | undefined;
  onChange(id: string): void;
}

/** One character: a tap among a few, or a list among many. */
export function Who({ among, ...field }: WhoProps) {
  const options = among.map(
    ({ id, name, band }): Option => ({ value: id, label: name, note: band === 'unhurt' ? undefined : band }),
  );
  if (options.length === 0) return <p className="muted">There is nobody else here yet.</p>;
  return options.length > MOST_CHIPS ? (
    <Select {...field} options={options} />
  ) : (
    <Choice {...field} options={options} />
  );
}
