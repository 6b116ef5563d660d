import { dequal } from 'dequal/lite';
import { refuse } from '../../common/refusal.ts';
import { type Identified, type Kind, type Records, type Row, rowKey } from './records.ts';
import type { Snapshot } from './snapshot.ts';

const PLACES_PER_VERSION = 100_000;

/** What an action looked at and changed, of the kinds that undo covers. */
export interface Footprint {
  readonly reads: readonly string[];
  readonly lists: readonly string[];
  /** Each changed record as it was before. */
  readonly before: readonly Row[];
}

/** One action's changes on top of a snapshot, with a note of what it read. Nothing counts until they are committed. */
export class Draft implements Records {
  readonly base: Snapshot;
  #nextPlace: number;
  readonly #read = new Map<string, { kind: Kind<Identified>; id: string }>();
  readonly #listed = new Set<string>();
  readonly #written = new Map<string, Row>();
  readonly #journalled = new Set<string>();
  readonly #added = new Map<string, number>();
  #current: Snapshot | undefined;

  constructor(base: Snapshot, version: number) {
    this.base = base;
    this.#nextPlace = version * PLACES_PER_VERSION;
  }

  get<Value extends Identified>(kind: Kind<Value>, id: string): Value | undefined {
    this.#read.set(rowKey({ kind: kind.name, id }), { kind, id });
    return this.#row(kind.name, id).data?.value as Value | undefined;
  }

  list<Value extends Identified>(kind: Kind<Value>): readonly Value[] {
    if (kind.undoable) this.#listed.add(kind.name);
    return this.current.list(kind);
  }

  put<Value extends Identified>(kind: Kind<Value>, value: Value): void {
    const place = this.#row(kind.name, value.id).data?.place ?? this.#makeRoom(kind);
    this.#change(kind, { kind: kind.name, id: value.id, data: { place, value } });
  }

  remove(kind: Kind<Identified>, id: string): void {
    this.#change(kind, { kind: kind.name, id, data: null });
  }

  /** Writes a row behind the journal's back: for undo itself, and for tidying that should never block an undo. */
  overwrite(row: Row): void {
    this.#written.set(rowKey(row), row);
    this.#current = undefined;
  }

  /** The records with the changes so far. Reading through this leaves no footprint. */
  get current(): Snapshot {
    this.#current ??= this.base.with(this.changes());
    return this.#current;
  }

  changes(): Row[] {
    return [...this.#written.values()].filter(({ kind, id, data }) => !dequal(data, this.base.row(kind, id).data));
  }

  footprint(): Footprint {
    return {
      reads: [...this.#read].filter(([, { kind }]) => kind.undoable).map(([key]) => key),
      lists: [...this.#listed],
      before: this.changes()
        .filter((row) => this.#journalled.has(rowKey(row)))
        .map(({ kind, id }) => this.base.row(kind, id)),
    };
  }

  /** Every record that was consulted, as it was before the action. */
  consulted(): Row[] {
    return [
      ...Array.from(this.#read.values(), ({ kind, id }) => this.base.row(kind.name, id)),
      ...[...this.#listed].flatMap((kind) => this.base.rows(kind)),
    ];
  }

  #row(kind: string, id: string): Row {
    return this.#written.get(rowKey({ kind, id })) ?? this.base.row(kind, id);
  }

  #change(kind: Kind<Identified>, row: Row): void {
    // A write that changes nothing still depends on what was there.
    this.#read.set(rowKey(row), { kind, id: row.id });
    if (kind.undoable) this.#journalled.add(rowKey(row));
    this.overwrite(row);
  }

  #makeRoom({ name, most = Number.POSITIVE_INFINITY }: Kind<Identified>): number {
    const added = (this.#added.get(name) ?? 0) + 1;
    if (this.base.count(name) + added > most) {
      refuse('campaign-full', `A campaign holds at most ${most.toLocaleString('en')} of these (${name}).`);
    }
    this.#added.set(name, added);
    return this.#nextPlace++;
  }
}
