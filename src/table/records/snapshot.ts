import type { Identified, Kind, Records, Row, Stored } from './records.ts';

const SIZES = new WeakMap<Stored, number>();

function sizeOf(stored: Stored): number {
  const size = SIZES.get(stored) ?? JSON.stringify(stored.value).length;
  SIZES.set(stored, size);
  return size;
}

/** The records of one kind. Snapshots share a shelf until something on it changes. */
class Shelf {
  readonly byId: ReadonlyMap<string, Stored>;
  #values: readonly Identified[] | undefined;
  #size: number | undefined;

  constructor(byId: ReadonlyMap<string, Stored>) {
    this.byId = byId;
  }

  get size(): number {
    this.#size ??= [...this.byId.values()].reduce((sum, stored) => sum + sizeOf(stored), 0);
    return this.#size;
  }

  get values(): readonly Identified[] {
    this.#values ??= [...this.byId.values()].sort((one, other) => one.place - other.place).map(({ value }) => value);
    return this.#values;
  }
}

const BARE = new Shelf(new Map());

/** A campaign's records at one moment. A list keeps its identity while its kind is unchanged. */
export class Snapshot implements Records {
  static readonly EMPTY = new Snapshot(new Map());
  readonly #shelves: ReadonlyMap<string, Shelf>;

  private constructor(shelves: ReadonlyMap<string, Shelf>) {
    this.#shelves = shelves;
  }

  get<Value extends Identified>(kind: Kind<Value>, id: string): Value | undefined {
    return this.#shelf(kind.name).byId.get(id)?.value as Value | undefined;
  }

  list<Value extends Identified>(kind: Kind<Value>): readonly Value[] {
    return this.#shelf(kind.name).values as readonly Value[];
  }

  /** In characters of JSON. */
  get size(): number {
    return [...this.#shelves.values()].reduce((sum, shelf) => sum + shelf.size, 0);
  }

  count(kind: string): number {
    return this.#shelf(kind).byId.size;
  }

  row(kind: string, id: string): Row {
    return { kind, id, data: this.#shelf(kind).byId.get(id) ?? null };
  }

  rows(kind: string): Row[] {
    return Array.from(this.#shelf(kind).byId, ([id, data]) => ({ kind, id, data }));
  }

  with(changes: readonly Row[]): Snapshot {
    if (changes.length === 0) return this;
    const shelves = new Map(this.#shelves);
    for (const [kind, rows] of Map.groupBy(changes, (row) => row.kind)) {
      const byId = new Map(this.#shelf(kind).byId);
      for (const { id, data } of rows) {
        if (data) byId.set(id, data);
        else byId.delete(id);
      }
      shelves.set(kind, new Shelf(byId));
    }
    return new Snapshot(shelves);
  }

  without(kinds: readonly string[]): Snapshot {
    return new Snapshot(new Map([...this.#shelves].filter(([kind]) => !kinds.includes(kind))));
  }

  #shelf(kind: string): Shelf {
    return this.#shelves.get(kind) ?? BARE;
  }
}
