import type { FastifyReply } from 'fastify';
import { type Campaign, NO_SEAT } from '../../campaigns/campaign.ts';
import { refuse } from '../../common/refusal.ts';
import { keepBrowser, tokenOf } from './credentials.ts';
import { type Keyring, seatIn } from './keyring.ts';

/** Hands a seat to whoever asked: as a token, and in the cookie unless a program is asking. */
export async function handOver(keyring: Keyring, open: Campaign, seat: string, reply: FastifyReply) {
  const key = seatIn(open, seat) ?? refuse('no-seat', NO_SEAT);
  if (!tokenOf(reply.request)) await keyring.admit(keepBrowser(reply.request, reply), key);
  return { campaign: open.id, seat, token: await keyring.issue(key) };
}
