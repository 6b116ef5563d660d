import type { AddressInfo } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod/v4';
import { NO_SEAT } from '../../campaigns/campaign.ts';
import { refuse } from '../../common/refusal.ts';
import { id } from '../../table/actions/inputs.ts';
import { keepBrowser, tokenOf } from '../access/credentials.ts';
import { callerOf, gmOnly } from '../access/guard.ts';
import { seatIn } from '../access/keyring.ts';
import { newSecret } from '../access/secrets.ts';
import { originsOf, REACHES, reachOf } from '../http/addresses.ts';
import { originOf } from '../http/origins.ts';
import { type Api, CAMPAIGN, type Services } from '../services.ts';

const link = z.object({
  url: z.string(),
  reach: z.enum(REACHES).describe('Where the link works: only on the server’s machine, on its network, or anywhere.'),
});
const invitation = link.extend({ invite: z.string() });

export function linkRoutes(api: Api, { settings, store, keyring }: Services): void {
  /** A GM who plays on the server's own machine still needs links that work on other devices. */
  function linkTo(request: FastifyRequest, path: string) {
    const used = settings.publicUrl ?? originOf(request);
    const travels = used !== undefined && (used === settings.publicUrl || reachOf(used) !== 'machine');
    const { shared } = originsOf(api.server.address() as AddressInfo);
    const origin = travels || (used !== undefined && reachOf(shared) === 'machine') ? used : shared;
    return { url: origin + path, reach: reachOf(origin) };
  }

  api.get(
    `${CAMPAIGN}/invite`,
    { config: { who: 'gm' }, schema: { summary: 'Read the invite', response: { 200: invitation } } },
    async (request) => {
      const invite = (await store.campaigns.invite(callerOf(request).campaign)) ?? refuse('no-seat', NO_SEAT);
      return { invite, ...linkTo(request, `/join#${invite}`) };
    },
  );

  api.post(
    `${CAMPAIGN}/invite`,
    {
      config: { who: 'gm' },
      schema: { summary: 'Replace the invite, so that the old one stops working', response: { 200: invitation } },
    },
    async (request) => {
      const invite = newSecret();
      await store.campaigns.setInvite(callerOf(request).campaign, invite);
      return { invite, ...linkTo(request, `/join#${invite}`) };
    },
  );

  api.post(
    `${CAMPAIGN}/links`,
    {
      config: { who: 'seat' },
      schema: {
        summary: 'Make a personal link, which carries a seat to another device',
        body: z.strictObject({
          seat: id.optional().describe('GM only: another seat than your own.'),
          revoke: z.boolean().optional().describe('GM only: end the seat’s earlier links, tokens and connections.'),
        }),
        response: { 200: link.extend({ key: z.string().describe('Also works as the seat’s token.') }) },
      },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const { seat = caller.seat, revoke = false } = request.body;
      if (!caller.gm && (revoke || seat !== caller.seat)) gmOnly();
      if (revoke) await caller.open.act(caller.seat, { type: 'seat.revoke', seat });
      // A request under way while its own key is revoked must not come away with a good one.
      const key = seat === caller.seat && !revoke ? caller : seatIn(caller.open, seat);
      if (!key) refuse('not-found', 'There is no such seat here.', 'seat');
      if (revoke && seat === caller.seat && !tokenOf(request)) await keyring.admit(keepBrowser(request, reply), key);
      const token = await keyring.issue(key);
      return { key: token, ...linkTo(request, `/seat#${token}`) };
    },
  );
}
