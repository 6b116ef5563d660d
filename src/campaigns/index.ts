import { z } from 'zod/v4';
import { secureDice } from '../dice/sources.ts';
import { GAMES, gameById } from '../games/index.ts';
import type { Store } from '../store/index.ts';
import type { Actions } from '../table/actions/action.ts';
import { allActions } from '../table/actions/all-actions.ts';
import { name } from '../table/actions/inputs.ts';
import { validate } from '../table/actions/validate.ts';
import { found } from '../table/founding.ts';
import { sitDown } from '../table/seats/actions.ts';
import { Campaign, type World } from './campaign.ts';
import { newId } from './ids.ts';
import { starterPack } from './starter-pack.ts';

export interface Options extends Partial<Omit<World, 'store'>> {
  /** The only origin that webhooks may point at. */
  readonly discordOrigin?: string;
}

export const newCampaign = z.strictObject({
  name,
  game: z.enum(GAMES.map(({ id }) => id)),
  gm: name.describe('The GM’s name.'),
  sample: z.boolean().optional().describe('Lay the game’s sample table.'),
});

const TICK_MS = 1000;
const KEPT_OPEN_MS = 5 * 60_000;

/** The campaigns that this process has open. */
export class Campaigns {
  readonly #world: World;
  readonly #actions: ReadonlyMap<string, Actions>;
  readonly #open = new Map<string, { campaign: Campaign; usedAt: number }>();
  #timer: NodeJS.Timeout | undefined;
  #ticking: Promise<void> | undefined;

  constructor(store: Store, { discordOrigin = 'https://discord.com', ...world }: Options = {}) {
    this.#world = { store, dice: secureDice, now: Date.now, newId, ...world };
    this.#actions = new Map(GAMES.map((game) => [game.id, allActions(game, discordOrigin)]));
  }

  /** Every action that a seat can send in a game, by type. */
  actionsOf(game: string): Actions {
    return this.#actions.get(game) ?? {};
  }

  /** The campaign, up to date with the store, if there is one. */
  async open(id: string): Promise<Campaign | undefined> {
    const campaign = this.#open.get(id)?.campaign ?? (await this.#load(id));
    if (!campaign) return undefined;
    this.#open.set(id, { campaign, usedAt: this.#world.now() });
    if (await campaign.refresh()) return campaign;
    this.#open.delete(id);
    return undefined;
  }

  async create(wanted: z.input<typeof newCampaign>, invite: string): Promise<{ campaign: Campaign; seat: string }> {
    const input = validate(newCampaign, wanted);
    const [id, game] = [this.#world.newId(), gameById(input.game)];
    await this.#world.store.campaigns.create({ id, game: game.id, invite });
    try {
      const campaign = await this.open(id);
      if (!campaign) throw new Error('The new campaign is not in the store');
      await campaign.actAsTable(found(game), { name: input.name, starterPack: await starterPack(game.id) });
      const seat = await this.#seat(campaign, input.gm, true);
      if (input.sample) await game.sample(async (type, more) => (await campaign.act(seat, { ...more, type })).result);
      return { campaign, seat };
    } catch (error) {
      await this.remove(id);
      throw error;
    }
  }

  /** Seats a new player, and gives the seat's id. */
  join(campaign: Campaign, player: string): Promise<string> {
    return this.#seat(campaign, player, false);
  }

  /** Deletes a campaign for good, closes its connections, and says whether there was one. */
  async remove(id: string): Promise<boolean> {
    const existed = await this.#world.store.campaigns.remove(id);
    await this.open(id);
    return existed;
  }

  /** Follows other processes and keeps deadlines, until `stop`. */
  async start(onError: (error: unknown) => void): Promise<void> {
    const catchUp = (id: string) => void this.#open.get(id)?.campaign.refresh().catch(onError);
    await this.#world.store.watch(catchUp, () => [...this.#open.keys()].forEach(catchUp));
    this.#timer = setInterval(() => {
      this.#ticking ??= this.tick(onError)
        .catch(onError)
        .finally(() => {
          this.#ticking = undefined;
        });
    }, TICK_MS);
  }

  /** Rings the clocks that are due, and lets go of campaigns that nobody is at. */
  async tick(onError: (error: unknown) => void): Promise<void> {
    const now = this.#world.now();
    for (const [id, { campaign, usedAt }] of this.#open) {
      if (!campaign.hasListeners && now - usedAt > KEPT_OPEN_MS) this.#open.delete(id);
    }
    for (const id of await this.#world.store.campaigns.due(now))
      await (await this.open(id))?.ringClocks().catch(onError);
  }

  /** Resolves when every action under way is committed. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#ticking;
    await Promise.all(Array.from(this.#open.values(), ({ campaign }) => campaign.settled()));
  }

  async #load(id: string): Promise<Campaign | undefined> {
    const stored = await this.#world.store.campaigns.load(id);
    if (!stored) return undefined;
    // Two requests may have been loading it at once.
    const opened = this.#open.get(id) ?? {
      campaign: new Campaign(this.#world, id, gameById(stored.game), this.actionsOf(stored.game), stored),
      usedAt: this.#world.now(),
    };
    this.#open.set(id, opened);
    return opened.campaign;
  }

  async #seat(campaign: Campaign, person: string, gm: boolean): Promise<string> {
    return String((await campaign.actAsTable(sitDown, { name: person, gm })).result.seat);
  }
}
