import type { Named } from './sections.ts';
import type { Shape } from './shape.ts';

/** The keys under which games keep an entry's own prose, which needs no label. */
const PROSE = ['text', 'description'];

const isEmpty = (value: unknown) =>
  value === undefined || value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);

/** "hitPoints" reads as "Hit points". */
export function labelOf(word: string | number): string {
  const spaced = String(word).replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

/** Any value of an entry as a person would say it: "Brawling 3, Stealth 1", "yes", "nothing". */
export function valueInWords(value: unknown): string {
  if (isEmpty(value)) return 'nothing';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(valueInWords).join(typeof value[0] === 'object' ? '; ' : ', ');
  if (typeof value !== 'object') return String(value);
  return Object.entries(value ?? {})
    .filter(([, inner]) => !isEmpty(inner))
    .map(([key, inner]) => (typeof inner === 'string' ? inner : `${key} ${valueInWords(inner)}`))
    .join(', ');
}

/** What an entry says besides its name, in lines: its numbers and choices, its prose, then each of its parts. */
export function entryInWords(entry: object, { properties = {} }: Shape): string[] {
  const [facts, prose, parts]: [string[], string[], string[]] = [[], [], []];
  for (const [key, value] of Object.entries(entry)) {
    const { title = labelOf(key), items, enum: choices } = properties[key] ?? {};
    if (key === 'name' || value === false || isEmpty(value)) continue;
    if (PROSE.includes(key)) prose.push(value);
    else if (items?.properties?.name) parts.push(...value.map((part: Named) => partInWords(part, items)));
    else if (value === true) facts.push(title);
    else if (key === 'kind') facts.push(labelOf(value));
    else facts.push(`${title}: ${choices ? labelOf(value) : valueInWords(value)}`);
  }
  return [facts.join(' · '), ...prose, ...parts].filter(Boolean);
}

function partInWords(part: Named, shape: Shape): string {
  const [facts, ...prose] = entryInWords(part, shape);
  return [`• ${part.name}`, facts && `(${facts})`, ...prose].filter(Boolean).join(' ');
}
