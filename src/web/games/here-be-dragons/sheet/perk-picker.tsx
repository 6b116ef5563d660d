import { useState } from 'react';
import { findNamed, fold } from '../../../../common/names.ts';
import { type Perk, perkInWords } from '../../../../rules/here-be-dragons/index.ts';
import { Choice, Select, TextField } from '../../../ui/index.ts';
import { useGame } from '../campaign.ts';

interface PerkPickerProps {
  /** The character's Abilities, best first. */
  abilities: readonly string[];
  held?: readonly Perk[];
  value: string;
  onChange(name: string): void;
}

const GENERAL = 'No Ability in particular';
const OWN = 'My own invention';

/** Browses the campaign's Perks one Ability at a time, or takes a name of the player's own (HR13). */
export function PerkPicker({ abilities, held = [], value, onChange }: PerkPickerProps) {
  const { perks } = useGame().entries;
  const [browsing, setBrowsing] = useState<string>();
  const offered = perks.filter(({ name }) => !findNamed(held, name));
  const listed = findNamed(perks, value);
  const shelves = Map.groupBy(offered, ({ ability = GENERAL }) => fold(ability));
  const names = [...abilities, ...offered.map(({ ability = GENERAL }) => ability)].filter((name) =>
    shelves.has(fold(name)),
  );
  const shelf = browsing ?? (listed ? (listed.ability ?? GENERAL) : value ? OWN : (names[0] ?? OWN));
  return (
    <>
      <Select
        label="Perks of"
        options={[...new Set(names), OWN]}
        value={shelf}
        onChange={(chosen) => {
          setBrowsing(chosen);
          onChange('');
        }}
      />
      {shelf === OWN ? (
        <TextField
          label="Perk’s name"
          name="perk"
          hint="The GM can give it a modifier."
          value={value}
          onChange={(name) => {
            setBrowsing(OWN);
            onChange(name);
          }}
        />
      ) : (
        <div className="hbd-perks">
          <Choice
            label="Perk"
            name="perk"
            hideLabel
            options={(shelves.get(fold(shelf)) ?? []).map(({ name, modifier, text }) => ({
              value: name,
              label: perkInWords({ name, modifier }),
              note: text,
            }))}
            value={listed?.name}
            onChange={onChange}
          />
        </div>
      )}
    </>
  );
}
