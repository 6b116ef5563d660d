import { z } from 'zod/v4';
import type { Entry } from '../../table/feed/entry.ts';
import type { Phrase } from '../../table/feed/phrase.ts';
import type { Passage } from '../../table/posts/passage.ts';

// What every reader of the feed relies on. These only check: the entry is kept as it came, with any other fields.

/** Printable, because the databases keep it outside JSON too. */
export const identifier = z.string().regex(/^[^\p{Cc}\p{Cs}]{1,200}$/u);
const LAST_DATE = 8.64e15;

/** Stops at the first misfit. `z.array` describes every one, and a long list of them would fill the memory. */
export function list<Item>(item: z.ZodType<Item>) {
  return z.custom<Item[]>((value) => Array.isArray(value) && value.every((each) => item.safeParse(each).success));
}

export const audience = list(z.string()).nullable();
const flag = z.boolean().optional();

export const phrase: z.ZodType<Phrase> = z.lazy(() =>
  z.union([z.string(), list(phrase), z.object({ audience, text: phrase, otherwise: z.string() })]),
);

const die = z.object({
  sides: z.union([z.number(), z.literal('F')]),
  faces: list(z.number()),
  dropped: flag,
  bounded: z.number().optional(),
});
const roll = { total: z.number(), dice: list(die), working: z.string() };

const fact = z.object({
  text: phrase,
  audience: audience.optional(),
  tone: z.enum(['good', 'bad', 'grave', 'aside']).optional(),
  roll: z.object({ ...roll, details: audience }).optional(),
  handout: z.string().optional(),
});

export const passages: z.ZodType<readonly Passage[]> = z.lazy(() =>
  list(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('text'), text: z.string() }),
      z.object({ kind: z.literal('roll'), notation: z.string(), ...roll }),
      z.object({
        kind: z.literal('styled'),
        style: z.enum(['bold', 'italic', 'underline', 'strike', 'quote', 'spoiler', 'ooc']),
        label: z.string(),
        passages,
      }),
      z.object({
        kind: z.literal('sealed'),
        id: z.string(),
        tag: z.string(),
        argument: z.string(),
        label: z.string(),
        audience,
        filler: z.string().optional(),
        passages,
      }),
    ]),
  ),
);

const post = z.object({
  source: z.string(),
  passages,
  voice: z.enum(['story', 'emote', 'ooc']),
  speaker: z.object({ id: z.string(), name: phrase, audience }).optional(),
  quote: z.string().optional(),
  retracted: flag,
});

const card = z.object({
  type: z.string(),
  audience,
  facts: list(fact),
  undone: flag,
  input: z.record(z.string(), z.unknown()).optional(),
  original: list(fact).optional(),
});

export const entryShape: z.ZodType<Entry> = z.object({
  id: identifier,
  scene: identifier,
  at: z.int().min(0).max(LAST_DATE),
  author: z.object({ seat: z.string(), name: z.string(), gm: z.boolean() }).nullable(),
  post: post.optional(),
  card: card.optional(),
});
