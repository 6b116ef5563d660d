import type { Shape } from './shape.ts';

const isEmpty = (value: unknown) =>
  value === undefined || value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);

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

/** What an entry says besides its name: "Characteristic: mind · Advanced: yes". */
export function entryInWords(entry: object, { properties = {} }: Shape): string {
  return Object.entries(entry)
    .filter(([key, value]) => key !== 'name' && value !== false && !isEmpty(value))
    .map(([key, value]) => `${properties[key]?.title ?? key}: ${valueInWords(value)}`)
    .join(' · ');
}
