import { z } from 'zod/v4';
import { newCampaign } from '../../campaigns/index.ts';
import { gameById } from '../../games/index.ts';
import { packJsonSchema } from '../../table/content/pack.ts';
import { apiDocument } from '../reference/openapi.ts';
import { REFERENCE_STYLE, referencePage } from '../reference/page.ts';
import type { Api, Services } from '../services.ts';
import { file } from './shapes.ts';

const config = { who: 'anyone' } as const;

/** The routes are not all there yet when these are added, so what describes them is made on first use. */
function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

export function referenceRoutes(api: Api, { store, campaigns }: Services): void {
  const document = once(() => apiDocument(api, campaigns));
  const page = once(() => referencePage(document()));

  api.get(
    '/healthz',
    {
      config,
      schema: {
        summary: 'Check that the server and its database answer',
        response: { 200: z.object({ ok: z.literal(true) }) },
      },
    },
    async () => {
      await store.campaigns.version('');
      return { ok: true } as const;
    },
  );

  api.get(
    '/api/games/:game/pack.schema.json',
    {
      config,
      schema: {
        summary: 'Fetch the JSON Schema of a game’s packs',
        params: newCampaign.pick({ game: true }),
        describedAnswers: file('application/json'),
      },
    },
    async (request) => packJsonSchema(gameById(request.params.game)),
  );

  api.get(
    '/api/openapi.json',
    { config, schema: { summary: 'Fetch this description', describedAnswers: file('application/json') } },
    async () => document(),
  );

  api.get('/api/reference', { config, schema: { hide: true } }, async (_request, reply) => {
    return reply.type('text/html; charset=utf-8').send(page());
  });

  api.get('/api/reference.css', { config, schema: { hide: true } }, async (_request, reply) =>
    reply.type('text/css').send(REFERENCE_STYLE),
  );
}
