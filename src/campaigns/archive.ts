import type { Store } from '../store/index.ts';
import type { Archive } from '../table/actions/action.ts';
import type { Entry } from '../table/feed/entry.ts';
import type { Basis, Step } from '../table/undo/journal.ts';

/** One campaign's past, read from the store for one task. */
export class StoredArchive implements Archive {
  readonly #fetched = new Map<string, { entry: Entry; seq: number }>();
  readonly #store: Store;
  readonly #campaign: string;

  constructor(store: Store, campaign: string) {
    this.#store = store;
    this.#campaign = campaign;
  }

  async entries(ids: readonly string[]): Promise<Entry[]> {
    const rows = await this.#store.entries.byIds(this.#campaign, ids);
    for (const { id, seq, data } of rows) this.#fetched.set(id, { entry: data as Entry, seq });
    return rows.map(({ id }) => this.stored(id).entry);
  }

  /** An entry that has been fetched, as it is stored. */
  stored(id: string): { entry: Entry; seq: number } {
    const stored = this.#fetched.get(id);
    if (!stored) throw new Error(`Entry ${id} was not recalled`);
    return stored;
  }

  async basis(id: string): Promise<Basis | undefined> {
    return (await this.#store.entries.basis(this.#campaign, id)) as Basis | undefined;
  }

  async journal(): Promise<Step[]> {
    return (await this.#store.journal.all(this.#campaign)).map(({ data }) => data as Step);
  }

  /** Pairs each entry with the one that it quotes. */
  async withQuotes(entries: readonly Entry[]): Promise<Quoting[]> {
    const ids = entries.flatMap(({ post }) => post?.quote ?? []);
    if (ids.length > 0) await this.entries(ids);
    return entries.map((entry) => ({ entry, quoted: this.#fetched.get(entry.post?.quote ?? '')?.entry }));
  }
}

export interface Quoting {
  readonly entry: Entry;
  readonly quoted: Entry | undefined;
}
