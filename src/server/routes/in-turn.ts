import type { Campaign } from '../../campaigns/campaign.ts';

const lastRead = new WeakMap<Campaign, Promise<unknown>>();

/** Reads of one campaign's feed take turns: a page of the longest posts needs tens of megabytes while it is made. */
export function inTurn<Value>(campaign: Campaign, read: () => Promise<Value>): Promise<Value> {
  const done = Promise.resolve(lastRead.get(campaign)).then(read);
  // It must not hold on to what was read.
  const forget = () => {};
  lastRead.set(campaign, done.then(forget, forget));
  return done;
}
