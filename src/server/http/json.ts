import type { FastifyInstance } from 'fastify';
import { sizeOf } from '../../campaigns/transfer/json-size.ts';
import { Refused } from '../../common/refusal.ts';
import { LIMITS } from '../limits.ts';

/** A few megabytes of `[{},{},…]` take hundreds once parsed and checked, so they are turned away as text. */
function isTooIntricate(json: string): boolean {
  const { values, depth } = sizeOf(json);
  return values > LIMITS.jsonValues || depth > LIMITS.jsonDepth;
}

/** Takes JSON bodies only, and an empty one as none. */
export function readJsonBodies(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, json, done) => {
    if (json === '') done(null, undefined);
    else if (isTooIntricate(json))
      done(new Refused({ code: 'too-large', detail: 'That holds too many values, or nests them too deeply.' }));
    else parse(request, json, done);
  });
}
