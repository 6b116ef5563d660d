import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 192 random bits, short enough for a QR code that a phone reads across a table. */
export const newSecret = () => randomBytes(24).toString('base64url');

export const looksLikeSecret = (text: string) => /^[\w-]{32}$/.test(text);

/** Secrets are long and random, so a fast hash is enough to make a stolen database useless for signing in. */
export const hashOf = (secret: string) => hash('sha256', secret, 'base64url');

export function sameSecret(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(one)), Buffer.from(hashOf(other)));
}
