import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';

const SELF = ["'self'"];
const NONE = ["'none'"];

const setHeaders = helmet({
  contentSecurityPolicy: {
    // The defaults upgrade requests to HTTPS, which blanks the page on a plain-HTTP LAN address.
    useDefaults: false,
    directives: {
      defaultSrc: SELF,
      imgSrc: [...SELF, 'data:', 'blob:'],
      objectSrc: NONE,
      baseUri: NONE,
      formAction: SELF,
      frameAncestors: NONE,
    },
  },
  // Under `no-referrer`, some browsers send `Origin: null` with the page's own writes.
  referrerPolicy: { policy: 'same-origin' },
  strictTransportSecurity: { includeSubDomains: false },
  // Browsers complain about these two on plain HTTP.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  // These speak to browsers that cannot run the page, or repeat the policy.
  xDownloadOptions: false,
  xFrameOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
});

export function secureHeaders(app: FastifyInstance): void {
  app.addHook('onRequest', (request, reply, done) => setHeaders(request.raw, reply.raw, () => done()));
}
