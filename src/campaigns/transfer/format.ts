import { z } from 'zod/v4';
import type { Faces } from '../../table/actions/dice-cup.ts';
import { entryShape, identifier, list } from './entry-shape.ts';

export const EXPORT_TYPE = 'application/x-ndjson';
export const FORMAT = 'dracones-campaign';
/** Rises when a file that this version writes would be misread by the one before. Older files must go on opening. */
export const FORMAT_VERSION = 1;

const count = z.int().min(0);

export const header = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1),
  game: z.string(),
  name: z.string(),
  /** How many actions the campaign has had: no entry's `seq` is higher. */
  actions: count.max(2 ** 32),
  entries: count,
  pictures: count,
});

const stored = z.object({ place: z.number(), value: z.looseObject({ id: z.string().max(2000) }) });

const basis = z.object({
  rows: list(z.object({ kind: z.string(), id: z.string(), data: stored.nullable() })),
  lists: list(z.string()),
  faces: z.custom<Faces>(
    (faces) => faces instanceof Object && list(list(z.number())).safeParse(Object.values(faces)).success,
  ),
  override: z.boolean(),
});

/** Every line after the header. */
export const line = z.discriminatedUnion('type', [
  z.object({ type: z.literal('record'), kind: identifier, ...stored.shape }),
  z.object({ type: z.literal('mark'), seat: identifier, scene: identifier, seq: count }),
  z.object({ type: z.literal('entry'), seq: count.min(1), entry: entryShape, basis: basis.optional() }),
  z.object({
    type: z.literal('picture'),
    id: identifier,
    mediaType: z.enum(['image/png', 'image/jpeg', 'image/webp', 'image/gif']),
    base64: z.string(),
  }),
  /** Of all the lines before it, each ended by one line feed. */
  z.object({ type: z.literal('end'), sha256: z.string() }),
]);

export type Header = z.infer<typeof header>;
export type Line = z.infer<typeof line>;

/** Told how many of a campaign's entries and pictures have been moved. */
export type OnProgress = (done: number, total: number) => void;
