/** Who may know something: everyone (`null`), or whoever holds one of these keys. GMs read everything. */
export type Audience = readonly string[] | null;

export const EVERYONE = null;
export const GM_ONLY: readonly string[] = [];

export interface Reader {
  readonly seat: string | null;
  readonly gm: boolean;
  readonly keys: ReadonlySet<string>;
}

/** Holds no key, and so sees only what is open to everyone. */
export const STRANGER: Reader = { seat: null, gm: false, keys: new Set() };

export const seatKey = (seat: string) => `seat:${seat}`;
/** Held by whichever seat plays the character now. */
export const characterKey = (character: string) => `character:${character}`;
export const sceneKey = (scene: string) => `scene:${scene}`;

/** The one test of whether a reader may know something. */
export function admits(audience: Audience | undefined, reader: Reader): boolean {
  return !audience || reader.gm || audience.some((key) => reader.keys.has(key));
}

export function seatsOnly(seats: 'all' | readonly string[]): Audience {
  return seats === 'all' ? EVERYONE : seats.map(seatKey);
}

export function widened(audience: Audience, by: Audience): Audience {
  return audience && by && [...new Set([...audience, ...by])];
}
