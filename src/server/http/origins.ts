import type { FastifyInstance, FastifyRequest } from 'fastify';
import { refuse } from '../../common/refusal.ts';

/** The origin under which this request reached us, through any proxy. Another site's page cannot forge it. */
export function originOf(request: FastifyRequest): string | undefined {
  const url = URL.parse(`${request.protocol}://${request.host}`);
  return url?.protocol.startsWith('http') ? url.origin : undefined;
}

/** Whether another site could do harm by making a visitor's browser send this. */
export function needsOrigin(request: FastifyRequest): boolean {
  return request.ws || (request.method !== 'GET' && request.method !== 'HEAD');
}

/** Refuses writes and WebSockets that a page of another site asked for. */
export function checkOrigins(app: FastifyInstance, publicUrl: string | undefined): void {
  app.addHook('onRequest', async (request) => {
    const { origin } = request.headers;
    if (origin === undefined || origin === publicUrl || !needsOrigin(request)) return;
    // A tunnel may end HTTPS without saying so, but a plain page never speaks for a secure one.
    if (origin === originOf(request) || origin === `https://${request.host}`) return;
    refuse(
      'wrong-origin',
      'This request came from another site. If the table is behind a proxy or a tunnel, start it with --public-url.',
    );
  });
}
