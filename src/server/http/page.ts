import { join, sep } from 'node:path';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { refuse } from '../../common/refusal.ts';

/** The same folder whether this module runs from `src/` or from `dist/`. */
export const BUILT_PAGE = join(import.meta.dirname, '../../../dist/web');

/** Serves the built page, and its shell at every address that the page routes by itself. */
export async function servePage(app: FastifyInstance, root: string): Promise<void> {
  // Their names hold a hash of their content.
  const assets = join(root, 'assets') + sep;
  await app.register(files, {
    root,
    allowedPath: (path) => /^[\w./-]{1,200}$/.test(path),
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path) {
      response.setHeader('cache-control', path.startsWith(assets) ? 'public, max-age=31536000, immutable' : 'no-cache');
      response.setHeader('vary', 'accept-encoding');
    },
  });

  app.setNotFoundHandler((request, reply) => {
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/api\b|^\/assets\/|^[^?]*\./.test(request.url);
    if (isPage) return reply.sendFile('index.html');
    refuse('not-found', 'There is nothing at this address. The API is described at /api/reference.');
  });
}
