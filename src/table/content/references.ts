import { fold } from '../../common/names.ts';
import { type Fault, hint, MOST_MISTAKES, quoted } from './mistakes.ts';
import type { Named, Sections } from './sections.ts';

/** The entries that a campaign has already, in one section. */
export type Existing = (section: string) => readonly Named[];

// Entries are looked at before their schema has passed them, so that one reading reports every mistake.
const fieldOf = (value: unknown, key: string): unknown => Object(value)[key];
const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
const namesOf = (entry: unknown) =>
  [fieldOf(entry, 'name'), ...listOf(fieldOf(entry, 'aliases'))].filter((name) => typeof name === 'string');

/** The names that a field holds, each with the steps from the field to it. */
function namesIn(field: unknown): { name: string; steps: PropertyKey[] }[] {
  if (typeof field === 'string') return [{ name: field, steps: [] }];
  if (Array.isArray(field)) return field.flatMap((name, at) => (typeof name === 'string' ? { name, steps: [at] } : []));
  return Object.keys(field ?? {}).map((name) => ({ name, steps: [name] }));
}

/** Names that a pack gives to two entries, and names that it uses but neither it nor the campaign has. */
export function faultyNames(pack: unknown, sections: Sections, existing: Existing): Fault[] {
  const faults: Fault[] = [];
  const known = new Map<string, Map<string, string>>();
  const knownIn = (key: string) => {
    const entries = () => [...existing(key), ...listOf(fieldOf(pack, key))];
    const names =
      known.get(key) ??
      new Map(
        entries()
          .flatMap(namesOf)
          .map((name) => [fold(name), name]),
      );
    known.set(key, names);
    return names;
  };
  const checkNames = (field: unknown, path: PropertyKey[], target: string) => {
    for (const { name, steps } of namesIn(field)) {
      if (knownIn(target).has(fold(name)) || faults.length > MOST_MISTAKES) continue;
      const message = `There is no ${sections[target]?.noun} called ${quoted(name)}.`;
      faults.push({ path: [...path, ...steps], message: message + hint(name, [...knownIn(target).values()]) });
    }
  };

  for (const [key, { references = {}, label }] of Object.entries(sections)) {
    const seen = new Set<string>();
    for (const [index, entry] of listOf(fieldOf(pack, key)).entries()) {
      for (const name of namesOf(entry)) {
        const message = `${quoted(name)} is in ${label} twice. Keep one, or rename it.`;
        if (seen.has(fold(name))) faults.push({ path: [key, index, 'name'], message });
        seen.add(fold(name));
      }
      for (const [field, target] of Object.entries(references)) {
        checkNames(fieldOf(entry, field), [key, index, field], target);
      }
    }
    checkNames(fieldOf(fieldOf(pack, 'hide'), key), ['hide', key], key);
  }
  return faults;
}
