import type { FastifyRequest } from 'fastify';
import { z } from 'zod/v4';
import type { Feed } from '../../campaigns/feed.ts';
import { id, wholeNumber } from '../../table/actions/inputs.ts';
import { browserOf, keepBrowser } from '../access/credentials.ts';
import { callerOf, readingOf } from '../access/guard.ts';
import { ENTRY, VIEW } from '../reference/answers.ts';
import { type Api, CAMPAIGN } from '../services.ts';
import { inTurn } from './in-turn.ts';
import { DONE } from './shapes.ts';

const feedQuery = z.object({
  scene: id.optional().describe('Every scene that the seat is in, if left out.'),
  limit: z.coerce.number().pipe(wholeNumber(1, 200)).default(50).describe('Up to 200.'),
  before: id.optional().describe('An entry: only what is older.'),
  after: id.optional().describe('An entry: only what comes straight after it.'),
  search: z.string().max(500).optional().describe('Words to find, in what this seat may read.'),
});

const unread = z.object({
  scene: z.string(),
  count: z.int().describe('It stops at 99.'),
  lastRead: z.string().nullable(),
  firstUnread: z.string().nullable(),
});

const config = { who: 'seat', viewAs: true } as const;

function fromFeed<Value>(request: FastifyRequest, read: (feed: Feed) => Promise<Value>): Promise<Value> {
  return inTurn(callerOf(request).open, () => read(readingOf(request).feed));
}

export function readingRoutes(api: Api): void {
  api.get(
    CAMPAIGN,
    { config, schema: { summary: 'Read the seat’s view', describedAnswers: { 200: VIEW } } },
    async (request, reply) => {
      // A player may come by a bookmark for years, and never see the home page.
      if (browserOf(request)) keepBrowser(request, reply);
      return readingOf(request).view();
    },
  );

  api.get(
    `${CAMPAIGN}/content`,
    {
      config,
      schema: {
        summary: 'Read the campaign’s Abilities, gear, features and the like',
        describedAnswers: { 200: { type: 'object' } },
      },
    },
    async (request) => readingOf(request).content(),
  );

  api.get(
    `${CAMPAIGN}/feed`,
    {
      config,
      schema: {
        summary: 'Read a page of the feed, newest first',
        querystring: feedQuery,
        describedAnswers: {
          200: { type: 'object', required: ['entries'], properties: { entries: { type: 'array', items: ENTRY } } },
        },
      },
    },
    async (request) => ({ entries: await fromFeed(request, (feed) => feed.page(request.query)) }),
  );

  api.get(
    `${CAMPAIGN}/feed/:entry`,
    {
      config,
      schema: {
        summary: 'Read one entry',
        params: z.object({ campaign: id, entry: id }),
        describedAnswers: { 200: ENTRY },
      },
    },
    async (request) => readingOf(request).feed.entry(request.params.entry),
  );

  api.get(
    `${CAMPAIGN}/unread`,
    {
      config: { who: 'seat' },
      schema: {
        summary: 'Count what is unread in each scene',
        response: { 200: z.object({ scenes: z.array(unread) }) },
      },
    },
    async (request) => ({ scenes: await fromFeed(request, (feed) => feed.unread()) }),
  );

  api.post(
    `${CAMPAIGN}/read`,
    {
      config: { who: 'seat' },
      schema: {
        summary: 'Mark an entry’s scene as read up to it',
        body: z.object({ entry: id }),
        describedAnswers: DONE,
      },
    },
    async (request, reply) => {
      await readingOf(request).feed.markRead(request.body.entry);
      reply.code(204);
    },
  );
}
