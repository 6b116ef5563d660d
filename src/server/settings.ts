import type { StoreOptions } from '../store/index.ts';
import type { LogSettings } from './http/log.ts';

export interface Settings extends StoreOptions, LogSettings {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** The origin that players use, when a proxy or a tunnel stands in front. */
  readonly publicUrl?: string;
  /** The addresses of the proxies whose `X-Forwarded-For` is believed. */
  readonly trustProxy: string;
  /** Left out, one is made once and kept with the data. */
  readonly hostKey?: string;
  /** Lets anyone create campaigns. */
  readonly openToAll: boolean;
  /** Requests a minute per seat; 0 turns all rate limits off. */
  readonly rateLimit: number;
  /** The only origin that webhooks may point at. */
  readonly discordOrigin: string;
  /** The folder of the built page, if not the package's own. */
  readonly page?: string;
}
