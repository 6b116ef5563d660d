import { Choices, Select } from '../../../ui/index.ts';
import { type Anyone, optionOf } from '../campaign.ts';

const MOST_CHIPS = 12;

interface TargetFieldProps {
  label: string;
  name: string;
  hint?: string | false;
  /** Those who get a chip, as far as there is room. */
  likely: readonly Anyone[];
  /** Everyone who can be picked, the likely ones included. */
  all: readonly Anyone[];
  noteOn(character: Anyone): string | undefined;
  value: readonly string[];
  onChange(value: string[]): void;
}

/** Picks characters: the likely ones with a tap, and anyone else from a list, so that a crowd does not fill the form. */
export function TargetField({ likely, all, noteOn, ...field }: TargetFieldProps) {
  const { value, onChange } = field;
  const chips = new Set([...likely.slice(0, MOST_CHIPS), ...all.filter(({ id }) => value.includes(id))]);
  const others = [...new Set([...likely, ...all])].filter((one) => !chips.has(one));
  return (
    <div className="stack tight">
      <Choices {...field} options={[...chips].map((one) => ({ ...optionOf(one), note: noteOn(one) }))} />
      {others.length > 0 && (
        <div className="hbd-else">
          <Select
            label="Someone else"
            hideLabel
            placeholder="Someone else…"
            options={others.map(optionOf)}
            value={undefined}
            onChange={(id) => onChange([...value, id])}
          />
        </div>
      )}
    </div>
  );
}
