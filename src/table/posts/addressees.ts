import { didYouMean, fold } from '../../common/names.ts';
import { refuse } from '../../common/refusal.ts';
import { listed } from '../../common/words.ts';
import type { Table } from '../actions/table.ts';
import { characterKey, EVERYONE, seatKey } from '../audience.ts';
import { characters } from '../characters/character.ts';
import { takenSeats } from '../seats/seat.ts';
import type { Seal } from './passage.ts';

interface Addressee {
  readonly name: string;
  readonly keys: readonly string[];
  /** Who would be reading. */
  readonly seat: string | null;
}

const THE_GM: Addressee = { name: 'GM', keys: [], seat: null };

/** Everyone who can be named. A hidden NPC cannot, since its readers are told who a passage is for. */
export function addressees(table: Table): Addressee[] {
  return [
    THE_GM,
    ...takenSeats(table).map(({ id, name, gm }) => ({ name, keys: [seatKey(id)], seat: gm ? null : id })),
    ...characters(table.current, ({ audience, retired }) => !retired && audience === EVERYONE).map(
      ({ id, name, seat }) => ({ name, keys: [characterKey(id)], seat }),
    ),
  ];
}

/** The seal of `[private=Name;Name]`. The author can always read it. */
export function privateSeal(table: Table, argument: string): Seal {
  const known = addressees(table);
  const isName = known.some(({ name }) => fold(name) === fold(argument));
  const names = (isName ? [argument] : argument.split(argument.includes(';') ? ';' : ',')).filter(fold);
  if (names.length === 0) refuse('no-addressee', 'Say who may read it, as in [private=Name].', 'text');
  const named = names.map((name) => whoIs(name.trim(), known));
  const author = table.actor.seat && !table.actor.gm ? [seatKey(table.actor.seat)] : [];
  return {
    label: listed(named.map(({ name }) => name)),
    audience: [...new Set([...author, ...named.flatMap(({ keys }) => keys)])],
  };
}

function whoIs(name: string, known: readonly Addressee[]): Pick<Addressee, 'name' | 'keys'> {
  const wanted = fold(name);
  const matching = known.filter((one) => fold(one.name) === wanted);
  const [first] = matching;
  if (!first) {
    const hint = didYouMean(
      name,
      known.map((one) => one.name),
    );
    refuse('no-addressee', `Nobody here is called “${name.slice(0, 80)}”.${hint}`, 'text');
  }
  // A player who takes the name of another, or calls a character "GM", must not get to read along.
  if (first === THE_GM) return first;
  if (matching.some(({ seat }) => seat !== first.seat)) {
    refuse(
      'ambiguous-addressee',
      `More than one here is called “${first.name}”. Use another of their names, or rename one.`,
      'text',
    );
  }
  return { name: first.name, keys: matching.flatMap(({ keys }) => keys) };
}
