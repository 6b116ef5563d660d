import { sameName } from '../../common/names.ts';
import type { Term } from '../../dice/dice.ts';

export const GEAR_KINDS = ['weapon', 'armour', 'shield', 'immunity', 'possession'] as const;

/** H23 */
export interface Immunity {
  /** A type of damage, such as `fire`. */
  readonly to: string;
  readonly degree: 'complete' | 'partial';
}

export interface Gear {
  readonly name: string;
  /** An `immunity` is one that a character has without wearing anything. */
  readonly kind: (typeof GEAR_KINDS)[number];
  readonly text?: string;
  readonly range?: 'close' | 'ranged';
  /** What a weapon adds to damage (H20, H21). */
  readonly bonus?: number;
  readonly damageType?: string;
  /** What armour or a shield takes off damage (H22). */
  readonly protection?: number;
  readonly immunities?: readonly Immunity[];
}

/** What `item` would take the place of: a character has one armour, and normally one shield (H22). */
export function displacedBy<Held extends Gear>(gear: readonly Held[], item: Gear): Held[] {
  return item.kind === 'armour' || item.kind === 'shield' ? gear.filter(({ kind }) => kind === item.kind) : [];
}

/** The weapons that suit an Ability, the most damaging first. */
export function weaponsFor<Held extends Gear>(gear: readonly Held[], ability: { readonly attack?: string }): Held[] {
  return gear
    .filter(({ kind, range = 'close' }) => kind === 'weapon' && range === ability.attack)
    .toSorted((one, other) => (other.bonus ?? 0) - (one.bonus ?? 0));
}

function immunityOf(gear: readonly Gear[], type: string): Immunity | undefined {
  const held = gear.flatMap(({ immunities = [] }) => immunities).filter(({ to }) => sameName(to, type));
  return held.find(({ degree }) => degree === 'complete') ?? held[0];
}

/** What gear takes off `damage`, as negative terms: Immunity first, then armour and shield, down to 0 at most (HR8). */
export function reductions(gear: readonly Gear[], damage: number, type?: string): Term[] {
  const terms: Term[] = [];
  let left = damage;
  const immunity = type === undefined ? undefined : immunityOf(gear, type);
  if (immunity) {
    left = immunity.degree === 'complete' ? 0 : Math.floor(damage / 2);
    terms.push({ label: describeImmunity(immunity), value: left - damage });
  }
  for (const { name, protection = 0 } of gear) {
    const stopped = Math.min(left, protection);
    if (stopped > 0) terms.push({ label: name, value: -stopped });
    left -= stopped;
  }
  return terms;
}

/** An Immunity that needs no gear, as a sheet holds it. */
export function innate({ name, to, degree }: Immunity & { readonly name: string }): Gear {
  return { name, kind: 'immunity', immunities: [{ to, degree }] };
}

/** Gear with `item` added, in the place of any of the same name and, unless it goes `alongside`, of what it displaces. */
export function equip(gear: readonly Gear[], item: Gear, alongside = false): Gear[] {
  const displaced = alongside ? [] : displacedBy(gear, item);
  return [...gear.filter((held) => !displaced.includes(held) && !sameName(held.name, item.name)), item];
}

/** "+2, ranged, fire", "stops 1, Partial Immunity to fire" */
export function describeGear({
  kind,
  bonus = 0,
  range = 'close',
  damageType,
  protection,
  immunities = [],
}: Gear): string {
  const weapon = kind === 'weapon' ? [`+${bonus}`, range, damageType] : [];
  return [...weapon, protection && `stops ${protection}`, ...immunities.map(describeImmunity)]
    .filter(Boolean)
    .join(', ');
}

function describeImmunity({ to, degree }: Immunity): string {
  return `${degree === 'complete' ? 'Complete' : 'Partial'} Immunity to ${to}`;
}

/** "Pistol (+1, ranged)" */
export function gearInWords(item: Gear): string {
  const numbers = describeGear(item);
  return numbers && numbers !== item.name ? `${item.name} (${numbers})` : item.name;
}
