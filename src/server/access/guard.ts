import type { FastifyRequest } from 'fastify';
import { NO_SEAT } from '../../campaigns/campaign.ts';
import { SeatReading } from '../../campaigns/seat-reading.ts';
import { refuse } from '../../common/refusal.ts';
import { NOT_GM } from '../../table/actions/action.ts';
import type { Services } from '../services.ts';
import { browserOf, tokenOf } from './credentials.ts';
import { type HeldSeat, seatIn } from './keyring.ts';

export type Who = 'anyone' | 'host' | 'seat' | 'gm';

export interface Caller extends HeldSeat {
  /** The seat through whose eyes to read: the caller's own, or the one that a GM named with `as`. */
  readonly reader: string;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may use the route. The server does not start if a route of the API leaves it out. */
    who?: Who;
    /** Lets a GM read the route as another seat. */
    viewAs?: boolean;
  }
  interface FastifyRequest {
    caller: Caller | null;
  }
}

/** The seat behind a request to a route for a `seat` or the `gm`. */
export function callerOf({ caller }: FastifyRequest): Caller {
  return caller ?? refuse('no-seat', NO_SEAT);
}

/** The campaign through the eyes of the request's reader. */
export function readingOf(request: FastifyRequest): SeatReading {
  const { open, reader } = callerOf(request);
  return new SeatReading(open, reader);
}

export const gmOnly = (): never => refuse(NOT_GM.code, NOT_GM.detail);

export const needsSeat = (who: Who | undefined) => who === 'seat' || who === 'gm';

/** These are read before validation, so that no body is parsed for a stranger. */
function named(values: unknown, name: string): string | undefined {
  const value = (values as Record<string, unknown>)[name];
  return value === undefined ? undefined : String(value);
}

/** Finds which seat of the route's campaign is asking, if any. */
export async function identify({ keyring }: Services, request: FastifyRequest): Promise<Caller | null> {
  const token = tokenOf(request);
  const secret = token ?? browserOf(request);
  const campaign = named(request.params, 'campaign');
  if (!needsSeat(request.routeOptions.config.who) || secret === undefined || campaign === undefined) return null;
  const wanted = named(request.query, 'seat');
  const seats = await keyring.held(token ? 'token' : 'browser', secret, campaign);
  const held = seats.find(({ seat }) => wanted === undefined || seat === wanted);
  return held ? { ...held, reader: named(request.query, 'as') ?? held.seat } : null;
}

async function mayCreate({ host, settings }: Services, request: FastifyRequest): Promise<boolean> {
  const token = tokenOf(request);
  return settings.openToAll || (token ? host.hasKey(token) : host.hasBrowser(browserOf(request)));
}

/** Refuses whoever the route is not for. */
export async function authorise(services: Services, request: FastifyRequest): Promise<void> {
  const { who, viewAs } = request.routeOptions.config;
  if (who === 'host' && !(await mayCreate(services, request))) {
    const advice = tokenOf(request)
      ? 'Send the host key: the part of the host’s link after #.'
      : 'Open the link that the server printed when it started.';
    refuse('host-only', `Only the host can start a campaign here. ${advice}`);
  }
  if (!needsSeat(who)) return;
  const { open, seat, gm, reader } = callerOf(request);
  if (!gm && (who === 'gm' || reader !== seat)) gmOnly();
  if (reader === seat) return;
  if (!viewAs) refuse('read-only', 'You are viewing the table as another seat. Go back to your own to do that.');
  if (!seatIn(open, reader)) refuse('not-found', 'There is no such seat here.', 'as');
}
