import type { Campaign } from '../campaigns/campaign.ts';
import { Campaigns } from '../campaigns/index.ts';
import { didYouMean, findNamed, sameName } from '../common/names.ts';
import { refuse } from '../common/refusal.ts';
import type { Store } from '../store/index.ts';
import { seatActions } from '../table/seats/actions.ts';
import { takenSeats } from '../table/seats/seat.ts';
import { settingsOf } from '../table/settings.ts';
import { Keyring } from './access/keyring.ts';

/** What whoever holds the data can do without a seat. A running server notices the changes by itself. */
export class Hosting {
  readonly #store: Store;
  readonly #campaigns: Campaigns;

  constructor(store: Store) {
    this.#store = store;
    this.#campaigns = new Campaigns(store);
  }

  async list() {
    const all = [];
    for (const { id, game, createdAt } of await this.#store.campaigns.list()) {
      const records = (await this.#campaigns.open(id))?.records;
      if (!records) continue;
      const seats = takenSeats(records);
      const gms = seats.filter(({ gm }) => gm).map(({ name }) => name);
      const { name } = settingsOf(records);
      all.push({ id, name, game, gms, seats: seats.length, createdAt: new Date(createdAt).toISOString() });
    }
    return all;
  }

  async find(nameOrId: string): Promise<Campaign> {
    const byId = await this.#campaigns.open(nameOrId);
    if (byId) return byId;
    const all = await this.list();
    const [named, another] = all.filter(({ name }) => sameName(name, nameOrId));
    if (another)
      refuse('ambiguous', `Several campaigns are called “${nameOrId}”. Give an id from “dracones campaigns”.`);
    const hint = didYouMean(
      nameOrId,
      all.map(({ name }) => name),
    );
    const campaign = named && (await this.#campaigns.open(named.id));
    return campaign ?? refuse('not-found', `There is no campaign “${nameOrId}” here.${hint}`);
  }

  async remove(nameOrId: string, sure: boolean) {
    const { id, records } = await this.find(nameOrId);
    const { name } = settingsOf(records);
    if (!sure) refuse('not-sure', `This would delete “${name}” for good. If you are sure, add --yes.`);
    await this.#campaigns.remove(id);
    return { id, name };
  }

  /** A new token for a seat: the first GM's, unless one is named. */
  async recover(nameOrId: string, wanted: { readonly seat?: string; readonly revoke?: boolean }) {
    const campaign = await this.find(nameOrId);
    const seats = takenSeats(campaign.records);
    const found = wanted.seat === undefined ? seats.find(({ gm }) => gm) : findNamed(seats, wanted.seat);
    if (!found) {
      const hint = didYouMean(
        wanted.seat ?? '',
        seats.map(({ name }) => name),
      );
      refuse('not-found', `That campaign has no such seat.${hint}`);
    }
    if (wanted.revoke) await campaign.actAsTable(seatActions['seat.revoke'], { seat: found.id });
    const key = { campaign: campaign.id, seat: found.id, generation: campaign.seat(found.id).generation };
    const token = await new Keyring(this.#store, this.#campaigns).issue(key);
    return { campaign: campaign.id, seat: found.id, name: found.name, token };
  }
}
