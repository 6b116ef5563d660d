import type { FastifyInstance } from 'fastify';
import { Refused } from '../../common/refusal.ts';
import { LIMITS } from '../limits.ts';

/** A few megabytes of `[{},{},…]` take hundreds once parsed and checked, so they are turned away as text. */
function isTooIntricate(json: string): boolean {
  let [values, depth, inText] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const mark = json[at];
    if (mark === '\\') at++;
    else if (mark === '"') inText = !inText;
    else if (inText) continue;
    else if (mark === ',') values++;
    else if (mark === '[' || mark === '{') [values, depth] = [values + 1, depth + 1];
    else if (mark === ']' || mark === '}') depth--;
    if (values > LIMITS.jsonValues || depth > LIMITS.jsonDepth) return true;
  }
  return false;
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
