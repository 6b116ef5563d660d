import { z } from 'zod/v4';
import { SeatReading } from '../../campaigns/seat-reading.ts';
import { refuse } from '../../common/refusal.ts';
import { browserOf, keepBrowser } from '../access/credentials.ts';
import { callerOf } from '../access/guard.ts';
import { type Api, CAMPAIGN, type Services } from '../services.ts';
import { inTurn } from './in-turn.ts';
import { DONE, place, secret } from './shapes.ts';

const holdings = z.object({
  host: z.boolean(),
  mayCreate: z.boolean(),
  campaigns: z
    .array(
      place.extend({
        name: z.string(),
        game: z.string(),
        seatName: z.string(),
        gm: z.boolean(),
        awaited: z.boolean(),
        unread: z.int(),
      }),
    )
    .describe('One for each seat held.'),
});

export function browserRoutes(api: Api, { settings, keyring, host }: Services): void {
  api.get(
    '/api/browser',
    { config: { who: 'anyone' }, schema: { summary: 'List what this browser holds', response: { 200: holdings } } },
    async (request, reply) => {
      const browser = browserOf(request);
      const seats = browser ? await keyring.held('browser', keepBrowser(request, reply)) : [];
      const isHost = await host.hasBrowser(browser);
      const listed = [];
      for (const { campaign, seat, gm, open } of seats) {
        listed.push({ campaign, seat, gm, ...(await inTurn(open, () => new SeatReading(open, seat).summary())) });
      }
      return { host: isHost, mayCreate: isHost || settings.openToAll, campaigns: listed };
    },
  );

  api.post(
    '/api/browser/host',
    {
      config: { who: 'anyone' },
      schema: {
        summary: 'Give this browser the host’s right',
        body: z.strictObject({ key: secret }),
        describedAnswers: DONE,
      },
    },
    async (request, reply) => {
      await host.admit(keepBrowser(request, reply), request.body.key);
      reply.code(204);
    },
  );

  api.post(
    '/api/browser/seats',
    {
      config: { who: 'anyone' },
      schema: {
        summary: 'Give this browser the seat of a personal link',
        body: z.strictObject({ key: secret }),
        response: { 200: place },
      },
    },
    async (request, reply) => {
      const [key] = await keyring.held('token', request.body.key);
      if (!key) refuse('dead-link', 'This link no longer works. Ask your GM for a new one.');
      await keyring.admit(keepBrowser(request, reply), key);
      return { campaign: key.campaign, seat: key.seat };
    },
  );

  api.delete(
    `${CAMPAIGN}/browser`,
    { config: { who: 'seat' }, schema: { summary: 'Make this browser forget the seat', describedAnswers: DONE } },
    async (request, reply) => {
      const browser = browserOf(request);
      if (browser) await keyring.forget(browser, callerOf(request));
      reply.code(204);
    },
  );
}
