import { dequal } from 'dequal/lite';
import type { Change, EntryChange } from '../store/change.ts';
import type { Outcome } from '../table/actions/perform.ts';
import type { Entry } from '../table/feed/entry.ts';
import { seeEntry } from '../table/feed/entry-view.ts';
import { indexedWords } from '../table/feed/search.ts';
import type { Game } from '../table/game.ts';
import { LIMITS } from '../table/limits.ts';
import { noticesOf } from '../table/notices/notice.ts';
import { nextAlarm } from '../table/pace/deadlines.ts';
import { readerOf } from '../table/reader.ts';
import type { Records } from '../table/records/records.ts';
import { takenSeats } from '../table/seats/seat.ts';
import type { Basis } from '../table/undo/journal.ts';
import type { StoredArchive } from './archive.ts';

interface Context {
  readonly campaign: string;
  readonly game: Game;
  readonly version: number;
  readonly before: Records;
  readonly archive: StoredArchive;
}

/** An action's outcome as the store takes it. */
export function changeOf(outcome: Outcome, context: Context): Change {
  const { campaign, game, version, before, archive } = context;
  const { entry, basis, step, revised, records } = outcome;
  const entries = revised.entries.map((one) => {
    const old = archive.stored(one.entry.id);
    return entryChange(marked(one.entry, old.entry, records, context), old.seq, one.basis);
  });
  if (entry) entries.push(entryChange(entry, version, basis));
  return {
    campaign,
    version,
    records: outcome.changes,
    entries,
    journal: [...revised.steps, ...(step ? [step] : [])].map((data) => ({ id: data.id, seq: data.seq, data })),
    // In batches, so that most commits have nothing to delete.
    ...(version % FORGET_EVERY === 0 && { forgetJournalBefore: version - LIMITS.journal }),
    notices: noticesOf(before, records, game, entry),
    wakeAt: nextAlarm(records)?.at ?? null,
  };
}

const FORGET_EVERY = 50;

export function entryChange(entry: Entry, seq: number, basis: Basis | undefined): EntryChange {
  return { id: entry.id, seq, scene: entry.scene, data: entry, words: indexedWords(entry), basis };
}

/** Notes which seats can tell a revised entry from the old one, since another process has only the new. */
function marked(entry: Entry, old: Entry, records: Records, { game, version }: Context): Entry {
  const noticing = takenSeats(records).filter((seat) => {
    const reader = readerOf(records, game, seat);
    return !dequal(seeEntry(old, reader), seeEntry(entry, reader));
  });
  return {
    ...entry,
    revisedFor: { ...old.revisedFor, ...Object.fromEntries(noticing.map(({ id }) => [id, version])) },
  };
}
