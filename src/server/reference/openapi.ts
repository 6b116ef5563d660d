import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema, RouteOptions } from 'fastify';
import { z } from 'zod/v4';
import type { Campaigns } from '../../campaigns/index.ts';
import { envelope } from '../../table/actions/request.ts';
import { VERSION } from '../../version.ts';
import { needsSeat, type Who } from '../access/guard.ts';
import { actionSchemas } from './actions.ts';
import type { ApiDocument } from './document.ts';
import { jsonSchema } from './json-schema.ts';

declare module 'fastify' {
  interface FastifySchema {
    /** For the reference alone: the JSON Schema of a body that the route checks in its own way. */
    describedBody?: object;
    /** For the reference alone: the answers, where they are not JSON that a Zod schema describes. */
    describedAnswers?: object;
  }
}

const INTRODUCTION = `A program sends \`Authorization: Bearer TOKEN\`: the host key to create a campaign, or a seat’s token to \
play. A browser holds a cookie instead. A refusal is a 4xx problem document (RFC 9457) with a stable \`code\`, a \`detail\` \
that a player would understand and perhaps the \`field\` at fault. This is also at [/api/openapi.json](/api/openapi.json).

To make a first roll, send \`{"name": "First", "game": "story-d20", "gm": "Me"}\` to \`POST /api/campaigns\` with the host \
key: the part of the host’s link after \`#\`. Then send \`{"type": "roll", "notation": "2d6"}\` to \
\`POST /api/campaigns/{campaign}/actions\`, with the \`campaign\` and the \`token\` that came back.`;

const FOR: Record<Who, string> = {
  anyone: 'For anyone.',
  host: 'For the host.',
  seat: 'For any seat.',
  gm: 'For a GM.',
};

const securitySchemes = { token: { type: 'http', scheme: 'bearer' } } as const;

const problem = z.object({
  status: z.int(),
  title: z.string(),
  code: z.string(),
  detail: z.string(),
  field: z.string().optional(),
});
const REFUSED = {
  description: 'A refusal.',
  content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
};
const WHICH_SEAT = { seat: z.string().optional().describe('For a browser that holds several seats here: which one.') };
const AS_SEAT = { as: z.string().optional().describe('For a GM: read as this seat does.') };

const toJson = (schema: unknown) => (schema instanceof z.ZodType ? jsonSchema(schema) : schema);

function describeRoute(
  { describedBody, describedAnswers, ...schema }: FastifySchema,
  { config }: RouteOptions,
): FastifySchema {
  if (!config?.who) return { hide: true };
  const query = z.object({
    ...(schema.querystring instanceof z.ZodObject && schema.querystring.shape),
    ...(needsSeat(config.who) && WHICH_SEAT),
    ...(config.viewAs && AS_SEAT),
  });
  const answers = Object.entries(schema.response ?? {}).map(([status, answer]) => [status, toJson(answer)]);
  return {
    ...schema,
    description: [FOR[config.who], schema.description].join(' ').trim(),
    security: config.who === 'anyone' ? [] : [{ token: [] }],
    params: toJson(schema.params),
    headers: toJson(schema.headers),
    querystring: toJson(query),
    body: describedBody ?? toJson(schema.body),
    response: { ...Object.fromEntries(answers), ...describedAnswers, '4xx': REFUSED },
  };
}

/** Lets `app.swagger()` describe the routes that are added after this. */
export async function describeRoutes(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'The Dracones API', version: VERSION, description: INTRODUCTION },
      components: { securitySchemes },
    },
    transform: ({ schema = {}, url, route }) => ({ url, schema: describeRoute(schema, route) }),
  });
}

export function apiDocument(app: FastifyInstance, campaigns: Campaigns): ApiDocument {
  const actions = actionSchemas(campaigns);
  const anyOf = Object.keys(actions).map((name) => ({ $ref: `#/components/schemas/${name}` }));
  const components = {
    securitySchemes,
    schemas: { Problem: jsonSchema(problem), Action: jsonSchema(envelope), AnyAction: { anyOf }, ...actions },
  };
  const routes: object = app.swagger();
  return { ...(routes as ApiDocument), components };
}
