import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Campaigns } from '../campaigns/index.ts';
import type { Store } from '../store/index.ts';
import type { Host } from './access/host.ts';
import type { Keyring } from './access/keyring.ts';
import type { Settings } from './settings.ts';

/** What routes work with. */
export interface Services {
  readonly settings: Settings;
  readonly store: Store;
  readonly campaigns: Campaigns;
  readonly keyring: Keyring;
  readonly host: Host;
}

/** Fastify, with each route's inputs and answer typed by its Zod schemas. */
export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export const CAMPAIGN = '/api/campaigns/:campaign';
