import type { FastifyInstance, FastifyServerOptions, LogLevel } from 'fastify';

export interface LogSettings {
  readonly logLevel: LogLevel;
  /** Standard output, unless given. */
  readonly logTo?: { write(line: string): void };
}

/** JSON lines. No header, body, query or address as typed is ever logged, as any of them can hold a secret. */
export function loggerFor({ logLevel, logTo = process.stdout }: LogSettings): FastifyServerOptions['logger'] {
  return {
    level: logLevel,
    stream: logTo,
    // The WebSocket plugin logs the address of a connection that it turns away.
    redact: { paths: ['path'], remove: true },
    formatters: { level: (level) => ({ level }) },
    timestamp: () => `,"time":"${new Date().toISOString()}"`,
    serializers: {
      req: ({ method, routeOptions }) => ({ method, route: routeOptions?.url }),
      // A database's error also carries the values of its query.
      err: ({ name, code, message, stack = '' }) => ({ type: name, code, message, stack }),
    },
  };
}

/** Ordinary play is logged only at `debug`; someone turned away at the door is worth a line at `info`. */
export function logRequests(app: FastifyInstance): void {
  app.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const level = status === 401 || status === 403 || status === 429 ? 'info' : 'debug';
    if (level === 'info' || app.log.level === 'debug') {
      request.log[level]({ req: request, status, ms: Math.round(elapsedTime), from: request.ip }, 'request');
    }
    done();
  });
}
