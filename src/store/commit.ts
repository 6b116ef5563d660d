import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Change } from './change.ts';
import type { Engine } from './engines/engine.ts';
import { StoreUnavailable } from './unavailable.ts';
import { writeChanges } from './write.ts';

const LARGEST_GROUP = 100;

interface Waiting extends PromiseWithResolvers<boolean> {
  readonly change: Change;
}

/** Changes that arrive together share a transaction, and so one wait for the disk. */
export function groupCommits(engine: Engine) {
  let queue: Waiting[] = [];
  let draining: Promise<void> | undefined;

  function takeGroup(): Waiting[] {
    const group = new Map<string, Waiting>();
    const later = [];
    for (const waiting of queue) {
      if (group.size === LARGEST_GROUP || group.has(waiting.change.campaign)) later.push(waiting);
      else group.set(waiting.change.campaign, waiting);
    }
    queue = later;
    return [...group.values()];
  }

  async function save(group: readonly Waiting[]): Promise<void> {
    try {
      const changes = group.map(({ change }) => change);
      const written = await engine.db
        .transaction()
        .execute((transaction) => writeChanges(engine, transaction, changes));
      for (const { change, resolve } of group) resolve(written.includes(change));
    } catch (error) {
      // A commit whose answer was lost may have happened. Trying again would call it stale, and have it played twice.
      if (error instanceof StoreUnavailable || group.length === 1) for (const { reject } of group) reject(error);
      else for (const waiting of group) await save([waiting]);
    }
  }

  /** Waits for as long as each turn of the event loop brings more changes. */
  async function gather(): Promise<void> {
    let before: number;
    do {
      before = queue.length;
      await nextTurn();
    } while (queue.length > before && queue.length < LARGEST_GROUP);
  }

  async function drain(): Promise<void> {
    do {
      await gather();
      await save(takeGroup());
    } while (queue.length > 0);
    draining = undefined;
  }

  return {
    /** Resolves once the change is on disk; to false, with nothing saved, if the stored version is not the one before. */
    commit(change: Change): Promise<boolean> {
      const waiting = { change, ...Promise.withResolvers<boolean>() };
      queue.push(waiting);
      draining ??= drain();
      return waiting.promise;
    },
    settled: async () => draining,
  };
}
