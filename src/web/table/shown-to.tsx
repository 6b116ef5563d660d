import { listed } from '../../common/words.ts';
import type { ShownTo, View } from '../../table/view/view.ts';
import { useCampaign } from '../campaign/context.ts';
import { Choice, Choices, Tag } from '../ui/index.ts';

export const playersOf = (view: View) => view.seats.filter(({ gm }) => !gm);

/** Marks what not everyone knows of. */
export function ShownToTag({ shownTo }: { shownTo: ShownTo | undefined }) {
  const { view } = useCampaign();
  if (shownTo === undefined || shownTo === 'all') return null;
  const names = view.seats.filter(({ id }) => shownTo.includes(id)).map(({ name }) => name);
  return <Tag>{names.length > 0 ? `Only ${listed(names)}` : 'Hidden'}</Tag>;
}

interface ShownToFieldProps {
  label: string;
  hint?: string;
  value: ShownTo;
  onChange(value: ShownTo): void;
}

/** Fills a `seats` input: everyone, nobody yet, or the players who are picked. */
export function ShownToField({ label, hint, value, onChange }: ShownToFieldProps) {
  const players = playersOf(useCampaign().view);
  const some = value === 'all' ? [] : value;
  return (
    <div className="stack tight">
      <Choice
        label={label}
        name="seats"
        options={[
          { value: 'all', label: 'Everyone' },
          { value: 'none', label: 'Nobody yet' },
        ]}
        value={value === 'all' ? 'all' : some.length === 0 ? 'none' : undefined}
        onChange={(chosen) => onChange(chosen === 'all' ? 'all' : [])}
      />
      {players.length > 0 && (
        <Choices
          label="Or only"
          hint={hint}
          options={players.map(({ id, name }) => ({ value: id, label: name }))}
          value={some}
          onChange={onChange}
        />
      )}
    </div>
  );
}
