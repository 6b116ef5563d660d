import { z } from 'zod/v4';
import { LIMITS } from '../limits.ts';

export const id = z
  .string()
  .min(1)
  .max(200)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u)
  .meta({ format: 'id' });

function oneLine(most: number) {
  return z
    .string()
    .max(most)
    .overwrite((text) =>
      text
        .toWellFormed()
        .normalize()
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim(),
    );
}

export const name = oneLine(LIMITS.name).min(1);
/** A reason, a label or a short sentence. */
export const line = oneLine(LIMITS.line);

export function longText(most: number = LIMITS.note) {
  return z
    .string()
    .max(most)
    .overwrite((text) => text.toWellFormed().replace(/\r\n?/g, '\n').replaceAll('\0', ''));
}

export function wholeNumber(least: number, most: number) {
  return z.int().min(least).max(most);
}

export function ids(most: number) {
  return z
    .array(id)
    .max(most)
    .refine((list) => new Set(list).size === list.length, 'Name each only once.');
}

export const secret = z
  .union([z.boolean(), z.literal('gm')])
  .optional()
  .describe('`true` shows the roll to the roller and the GM, `"gm"` to the GM alone.');

export const seats = z
  .union([z.literal('all'), ids(LIMITS.seats)])
  .describe('`"all"`, or the ids of the seats that may know of it. An empty list hides it from every player.');
