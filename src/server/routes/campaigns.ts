import { z } from 'zod/v4';
import { newCampaign } from '../../campaigns/index.ts';
import { refuse } from '../../common/refusal.ts';
import { name } from '../../table/actions/inputs.ts';
import { takenSeats } from '../../table/seats/seat.ts';
import { settingsOf } from '../../table/settings.ts';
import { browserOf } from '../access/credentials.ts';
import { callerOf } from '../access/guard.ts';
import { handOver } from '../access/seating.ts';
import { newSecret } from '../access/secrets.ts';
import { type Api, CAMPAIGN, type Services } from '../services.ts';
import { DONE, gmSeat, newSeat, secret } from './shapes.ts';

const glimpse = z.object({
  campaign: z.string(),
  name: z.string(),
  game: z.string(),
  gm: z.string().describe('The GM’s name.'),
  seat: z.string().nullable().describe('A seat that this browser already holds there.'),
});

export function campaignRoutes(api: Api, { store, campaigns, keyring }: Services): void {
  async function invitedTo(invite: string) {
    const id = await store.campaigns.byInvite(invite);
    const open = id === undefined ? undefined : await campaigns.open(id);
    return open ?? refuse('dead-link', 'This invite no longer works. Ask the GM for a new one.');
  }

  api.post(
    '/api/campaigns',
    { config: { who: 'host' }, schema: { summary: 'Start a campaign', body: newCampaign, response: { 201: gmSeat } } },
    async (request, reply) => {
      const invite = newSecret();
      const { campaign, seat } = await campaigns.create(request.body, invite);
      return { ...(await handOver(keyring, campaign, seat, reply.code(201))), invite };
    },
  );

  api.post(
    '/api/invite',
    {
      config: { who: 'anyone' },
      schema: {
        summary: 'See what an invite is to',
        body: z.strictObject({ invite: secret }),
        response: { 200: glimpse },
      },
    },
    async (request) => {
      const { id, game, records } = await invitedTo(request.body.invite);
      const browser = browserOf(request);
      const [held] = browser ? await keyring.held('browser', browser, id) : [];
      const gm = takenSeats(records).find((seat) => seat.gm)?.name ?? '';
      return { campaign: id, name: settingsOf(records).name, game: game.id, gm, seat: held?.seat ?? null };
    },
  );

  api.post(
    '/api/join',
    {
      config: { who: 'anyone' },
      schema: {
        summary: 'Take a new seat',
        body: z.strictObject({ invite: secret, name }),
        response: { 201: newSeat },
      },
    },
    async ({ body }, reply) => {
      const campaign = await invitedTo(body.invite);
      return handOver(keyring, campaign, await campaigns.join(campaign, body.name), reply.code(201));
    },
  );

  api.delete(
    CAMPAIGN,
    { config: { who: 'gm' }, schema: { summary: 'Delete the campaign for good', describedAnswers: DONE } },
    async (request, reply) => {
      await campaigns.remove(callerOf(request).campaign);
      reply.code(204);
    },
  );
}
