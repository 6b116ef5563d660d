/** A sort of record, such as seats or sheets. */
export interface Kind<Value extends Identified> {
  readonly name: string;
  /** Whether undo takes back changes to it, and so whether reading it makes one action depend on another. */
  readonly undoable: boolean;
  /** The most that a campaign can hold. */
  readonly most?: number;
  /** Never set: it carries the type of the records. */
  readonly value?: Value;
}

export interface Identified {
  readonly id: string;
}

/** A campaign's current records. They are never changed in place. */
export interface Records {
  get<Value extends Identified>(kind: Kind<Value>, id: string): Value | undefined;
  /** Oldest first. Listing an undoable kind depends on all of it, so prefer `get`. */
  list<Value extends Identified>(kind: Kind<Value>): readonly Value[];
}

export interface Stored {
  /** Keeps lists in the same order after a reload or an undo. */
  readonly place: number;
  readonly value: Identified;
}

/** A record as the store and the journal keep it. `null` data means that there is no such record. */
export interface Row {
  readonly kind: string;
  readonly id: string;
  readonly data: Stored | null;
}

export const rowKey = ({ kind, id }: Pick<Row, 'kind' | 'id'>) => `${kind}/${id}`;
