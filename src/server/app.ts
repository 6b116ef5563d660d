import cookie from '@fastify/cookie';
import fastify, { type FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { z } from 'zod/v4';
import { validate } from '../table/actions/validate.ts';
import { authorise, identify } from './access/guard.ts';
import { proxiesIn } from './http/addresses.ts';
import { secureHeaders } from './http/headers.ts';
import { readJsonBodies } from './http/json.ts';
import { loggerFor, logRequests } from './http/log.ts';
import { limitMemory } from './http/memory-limits.ts';
import { checkOrigins } from './http/origins.ts';
import { BUILT_PAGE, servePage } from './http/page.ts';
import { sendProblem } from './http/problems.ts';
import { rateLimiter } from './http/rate-limits.ts';
import { acceptSockets } from './http/sockets.ts';
import { LIMITS } from './limits.ts';
import { describeRoutes } from './reference/openapi.ts';
import { ROUTES } from './routes/index.ts';
import type { Services } from './services.ts';
import type { Settings } from './settings.ts';

/** A body that took longer than this to arrive may have outlived its sender's seat. */
const STILL_FRESH_MS = 500;

export function newApp(settings: Settings): FastifyInstance {
  const app = fastify({
    logger: loggerFor(settings),
    disableRequestLogging: true,
    trustProxy: proxiesIn(settings.trustProxy),
    bodyLimit: LIMITS.strangerBytes,
    requestTimeout: LIMITS.requestMs,
    frameworkErrors: sendProblem,
    // A request that arrives while draining is still served, and its connection closed.
    return503OnClosing: false,
  });
  app.server.maxConnections = LIMITS.connections;
  app.setErrorHandler(sendProblem);
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input) => ({ value: validate(schema, input) }));
  // Answers' schemas describe and type them. Views are built field by field, so there is nothing to strip.
  app.setSerializerCompiler(() => JSON.stringify);
  readJsonBodies(app);
  return app;
}

/** Everything under `/api`. Each request is identified, counted and authorised before its body is read. */
async function serveApi(api: FastifyInstance, services: Services): Promise<void> {
  await api.register(cookie);
  const countRequest = await rateLimiter(api, services.settings.rateLimit);

  api.decorateRequest('caller', null);
  api.addHook('onRoute', ({ config, url }) => {
    if (!config?.who) throw new Error(`${url} does not say who may use it`);
  });
  api.addHook('onRequest', async (request, reply) => {
    // As a form sends them, `?before=&search=` say nothing.
    request.query = Object.fromEntries(Object.entries(request.query ?? {}).filter(([, value]) => value !== ''));
    reply.header('cache-control', 'no-store');
    request.caller = await identify(services, request);
    await countRequest?.(request, reply);
    await authorise(services, request);
  });
  limitMemory(api);
  api.addHook('preHandler', async (request, reply) => {
    if (!request.caller || reply.elapsedTime < STILL_FRESH_MS) return;
    request.caller = await identify(services, request);
    await authorise(services, request);
  });

  // Each group has a scope of its own, in which it may choose how bodies are read.
  for (const addRoutes of ROUTES) {
    await api.register(async (scope) => addRoutes(scope.withTypeProvider<ZodTypeProvider>(), services));
  }
}

export async function assemble(app: FastifyInstance, services: Services): Promise<void> {
  const { publicUrl, page = BUILT_PAGE } = services.settings;
  await acceptSockets(app);
  secureHeaders(app);
  checkOrigins(app, publicUrl);
  logRequests(app);
  await describeRoutes(app);
  await app.register((api) => serveApi(api, services));
  await servePage(app, page);
}
