import { z } from 'zod/v4';

export const secret = z.string().min(1).max(1000);

export const place = z.object({ campaign: z.string(), seat: z.string() });

export const newSeat = place.extend({ token: z.string().describe('Send it as `Authorization: Bearer TOKEN`.') });

export const gmSeat = newSeat.extend({ invite: z.string().describe('What `POST /api/join` takes.') });

export const DONE = { 204: { description: 'Done.', type: 'null' } };

/** An answer that is a file of one of these media types. */
export function file(...types: string[]) {
  return { 200: { description: 'A file.', content: Object.fromEntries(types.map((type) => [type, { schema: {} }])) } };
}
