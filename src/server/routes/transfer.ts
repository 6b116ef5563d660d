import { PassThrough } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { NO_SEAT } from '../../campaigns/campaign.ts';
import { exportCampaign } from '../../campaigns/transfer/export.ts';
import { EXPORT_TYPE } from '../../campaigns/transfer/format.ts';
import { importCampaign } from '../../campaigns/transfer/import.ts';
import { refuseCutOff } from '../../campaigns/transfer/read-export.ts';
import { refuse } from '../../common/refusal.ts';
import { settingsOf } from '../../table/settings.ts';
import { callerOf } from '../access/guard.ts';
import { handOver } from '../access/seating.ts';
import { newSecret } from '../access/secrets.ts';
import { asDownload } from '../http/download.ts';
import { Tally } from '../http/tally.ts';
import { type Api, CAMPAIGN, type Services } from '../services.ts';
import { file, gmSeat } from './shapes.ts';

/** An import holds records in memory and an export holds a snapshot open, so both are few and may not stall. */
const AT_ONCE = { each: 2, server: 8 };
const STALLED_MS = 60_000;
const IMPORTS = '';

export function transferRoutes(api: Api, { store, campaigns, keyring }: Services): void {
  const underWay = new Tally();
  function takeTurn(whose: string, reply: FastifyReply): void {
    if (underWay.of(whose) >= AT_ONCE.each || underWay.total >= AT_ONCE.server) {
      refuse('too-fast', 'Other exports or imports are under way. Try again when they are done.');
    }
    underWay.hold(whose, 1, reply.raw);
    reply.raw.setTimeout(STALLED_MS, () => reply.raw.destroy());
  }

  // The body is read as it arrives, whatever its sender calls it.
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', (_request, _body, done) => done(null));

  api.get(
    `${CAMPAIGN}/export`,
    {
      config: { who: 'gm' },
      schema: { summary: 'Download the whole campaign, secrets included', describedAnswers: file(EXPORT_TYPE) },
    },
    async (request, reply) => {
      const { id, records } = callerOf(request).open;
      takeTurn(id, reply);
      const body = new PassThrough();
      exportCampaign(store, id, body).catch((error) => body.destroy(error));
      return asDownload(reply, { name: settingsOf(records).name, extension: 'jsonl', type: EXPORT_TYPE }).send(body);
    },
  );

  api.post(
    '/api/campaigns/import',
    {
      config: { who: 'host' },
      schema: {
        summary: 'Make a new campaign from an export',
        description: `The body is the exported file, as \`${EXPORT_TYPE}\`.`,
        response: { 201: gmSeat },
      },
    },
    async ({ raw }, reply) => {
      takeTurn(IMPORTS, reply);
      const invite = newSecret();
      const bytes = raw.iterator({ destroyOnReturn: false });
      const { campaign, seat } = await importCampaign(store, bytes, invite).catch(async (error) => {
        if (raw.errored) refuseCutOff();
        // A browser shows no answer until its upload is over.
        await bytes.return?.();
        raw.resume();
        throw error;
      });
      const open = (await campaigns.open(campaign)) ?? refuse('no-seat', NO_SEAT);
      return { ...(await handOver(keyring, open, seat.id, reply.code(201))), invite };
    },
  );
}
