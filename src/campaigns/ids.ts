import { randomUUID } from 'node:crypto';

/** Random, so that ids show neither order nor gaps. */
export function newId(): string {
  return randomUUID().replaceAll('-', '');
}
