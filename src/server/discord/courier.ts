import type { Campaigns } from '../../campaigns/index.ts';
import type { Store } from '../../store/index.ts';
import { webhookOf } from '../../table/notices/discord.ts';
import type { Notice } from '../../table/notices/notice.ts';
import { loseWebhook } from './lose-webhook.ts';
import { execute, TIMEOUT_MS } from './webhook.ts';
import { compose } from './wording.ts';

/** Outlasts one try. With the longest pause, it keeps a restart from delaying a notice by 30 seconds. */
const CLAIM_MS = 2 * TIMEOUT_MS;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 20_000;
/** More than fit in a message, and fewer than the 100 people that one may ping. */
const NOTICES_AT_ONCE = 40;
const CAMPAIGNS_AT_ONCE = 20;

export interface CourierOptions {
  readonly store: Store;
  readonly campaigns: Campaigns;
  /** The only origin that webhooks may point at. */
  readonly discordOrigin: string;
  /** The origin that links point at. */
  readonly publicOrigin: string;
  readonly log: { warn(fields: object, message: string): void };
  readonly now?: () => number;
}

/** Takes notices from the store to Discord, in order. A notice leaves the store only when Discord has answered. */
export class Courier {
  readonly #options: Required<CourierOptions>;
  readonly #underWay = new Map<string, Promise<void>>();
  readonly #lastPause = new Map<string, number>();

  constructor(options: CourierOptions) {
    this.#options = { now: Date.now, ...options };
  }

  /** Starts one message for each campaign that has notices waiting. A slow one holds up no other. */
  async dispatch(): Promise<void> {
    const { store, log, now } = this.#options;
    for (const campaign of await store.notices.waiting(now())) {
      if (this.#underWay.has(campaign) || this.#underWay.size >= CAMPAIGNS_AT_ONCE) continue;
      const delivery = this.#deliver(campaign)
        .catch((err) => log.warn({ err, campaign }, 'delivering notices failed'))
        .finally(() => this.#underWay.delete(campaign));
      this.#underWay.set(campaign, delivery);
    }
  }

  /** Resolves when no message is on its way. */
  async settled(): Promise<void> {
    await Promise.all(this.#underWay.values());
  }

  async #deliver(campaign: string): Promise<void> {
    const { store, now } = this.#options;
    if (!(await store.notices.claim(campaign, now(), now() + CLAIM_MS))) return;
    const pauseMs = await this.#sendOldest(campaign);
    await store.notices.release(campaign, now() + pauseMs);
  }

  /** Gives how long to leave the campaign's outbox alone. */
  async #sendOldest(id: string): Promise<number> {
    const { store, campaigns, discordOrigin, publicOrigin, log } = this.#options;
    // In this order, so that the records are at least as new as the notices.
    const oldest = await store.notices.oldest(id, NOTICES_AT_ONCE);
    const campaign = await campaigns.open(id);
    const webhook = campaign && webhookOf(campaign.records);
    if (!webhook || oldest.length === 0) {
      await store.notices.remove(id, oldest);
      return 0;
    }

    const notices = oldest.map(({ data }) => data as Notice);
    const message = compose(notices, { address: `${publicOrigin}/c/${id}`, records: campaign.records });
    const outcome = await execute(webhook, discordOrigin, message);
    if ('cause' in outcome) log.warn({ campaign: id, ...outcome }, 'Discord did not take a message');
    if (outcome.kind === 'failed') return this.#longerPause(id);
    this.#lastPause.delete(id);
    if (outcome.kind === 'gone') await campaign.actAsTable(loseWebhook, { webhook });
    else if (outcome.kind !== 'limited') await store.notices.remove(id, oldest.slice(0, message.count));
    return 'waitMs' in outcome ? outcome.waitMs : 0;
  }

  #longerPause(campaign: string): number {
    const pauseMs = Math.min(2 * (this.#lastPause.get(campaign) ?? FIRST_PAUSE_MS / 2), LONGEST_PAUSE_MS);
    this.#lastPause.set(campaign, pauseMs);
    return pauseMs;
  }
}
