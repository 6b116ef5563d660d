import { randomUUID } from 'node:crypto';

/** Random, so that ids show neither order nor gaps. */
export function newId(): string {
  return Buffer.from(randomUUID().replaceAll('-', ''), 'hex').toString('base64url');
}
