import { LIMITS } from '../limits.ts';
import type { Kind, Records } from '../records/records.ts';

export interface Seat {
  readonly id: string;
  readonly name: string;
  readonly gm: boolean;
  /** Nobody waits for a seat that is away. */
  readonly away: boolean;
  /** Kept, because the feed refers to it. */
  readonly removed: boolean;
  /** A token or link opens the seat only while this is what it was when the token was made. */
  readonly generation: number;
  readonly discordId: string | null;
}

export const SEAT: Kind<Seat> = { name: 'seat', undoable: false, most: LIMITS.seats };

/** The seat, unless it has been removed. */
export function takenSeat(records: Records, id: string): Seat | undefined {
  const seat = records.get(SEAT, id);
  return seat?.removed ? undefined : seat;
}

export function takenSeats(records: Records): Seat[] {
  return records.list(SEAT).filter((seat) => !seat.removed);
}
