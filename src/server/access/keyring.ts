import type { Campaign } from '../../campaigns/campaign.ts';
import type { Campaigns } from '../../campaigns/index.ts';
import { refuse } from '../../common/refusal.ts';
import type { KeyKind, SeatKey } from '../../store/credentials.ts';
import type { Store } from '../../store/index.ts';
import { takenSeat } from '../../table/seats/seat.ts';
import { LIMITS } from '../limits.ts';
import { hashOf, newSecret } from './secrets.ts';

/** A seat whose key is still good. */
export interface HeldSeat extends SeatKey {
  readonly gm: boolean;
  readonly open: Campaign;
}

/** Names a seat across the server: an imported campaign has the same seats as its original. */
export const fullId = ({ campaign, seat }: SeatKey) => `${campaign}/${seat}`;

/** A seat as it is now, unless it has been removed. */
export function seatIn(open: Campaign, seat: string): HeldSeat | undefined {
  const taken = takenSeat(open.records, seat);
  return taken && { campaign: open.id, seat, generation: taken.generation, gm: taken.gm, open };
}

/** Makes the keys to seats, and says which of them still work. */
export class Keyring {
  readonly #credentials: Store['credentials'];
  readonly #campaigns: Campaigns;

  constructor(store: Store, campaigns: Campaigns) {
    this.#credentials = store.credentials;
    this.#campaigns = campaigns;
  }

  /** The seats that a secret opens now, in one campaign or in all, GMs' first. */
  async held(kind: KeyKind, secret: string, campaign?: string): Promise<HeldSeat[]> {
    const seats = [];
    for (const key of await this.#credentials.keys(kind, hashOf(secret))) {
      if (campaign !== undefined && key.campaign !== campaign) continue;
      const open = await this.#campaigns.open(key.campaign);
      const held = open && seatIn(open, key.seat);
      if (held?.generation === key.generation) seats.push(held);
    }
    return seats.sort((one, other) => Number(other.gm) - Number(one.gm));
  }

  /** A new token, for a program or a personal link. */
  async issue(key: SeatKey): Promise<string> {
    const token = newSecret();
    await this.#add('token', token, key);
    return token;
  }

  admit(browser: string, key: SeatKey): Promise<void> {
    return this.#add('browser', browser, key);
  }

  forget(browser: string, key: SeatKey): Promise<void> {
    return this.#credentials.remove(hashOf(browser), key);
  }

  async #add(kind: KeyKind, secret: string, key: SeatKey): Promise<void> {
    if ((await this.#credentials.count(key)) >= LIMITS.keysPerSeat) {
      refuse('too-many-links', 'This seat has too many links. Ask the GM for a new one that replaces them all.');
    }
    await this.#credentials.add(kind, hashOf(secret), key);
  }
}
