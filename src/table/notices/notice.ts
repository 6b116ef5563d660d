import { STRANGER } from '../audience.ts';
import type { Entry } from '../feed/entry.ts';
import { type EntryView, seeEntry } from '../feed/entry-view.ts';
import { seePhrase } from '../feed/phrase.ts';
import type { Game } from '../game.ts';
import { CLOCK } from '../pace/clock.ts';
import { knowsOf, waits } from '../pace/waits.ts';
import { readerOf } from '../reader.ts';
import type { Records } from '../records/records.ts';
import { type Seat, takenSeats } from '../seats/seat.ts';
import { settingsOf } from '../settings.ts';
import { webhookOf } from './discord.ts';

/** News for outside the page. It holds only what every seat may read. */
export type Notice = { readonly kind: 'entry'; readonly entry: EntryView } | Awaited;

export interface Awaited {
  readonly kind: 'awaited';
  readonly scene: string;
  readonly name: string;
  readonly discordId: string | null;
  readonly text: string;
  readonly dueAt: number | null;
  readonly reminder: boolean;
}

export function noticesOf(before: Records, after: Records, game: Game, entry: Entry | undefined): Notice[] {
  if (!webhookOf(after)) return [];
  const seen = entry && seeEntry(entry, readerOf(after, game));
  const newsworthy = seen?.post || seen?.card?.facts.some((fact) => fact.tone !== 'aside');
  const awaited = newlyAwaited(before, after, game);
  return seen && newsworthy ? [{ kind: 'entry', entry: seen }, ...awaited] : awaited;
}

/** Who is asked for something that everyone may know of. By post that includes the GMs, who may be days away too. */
function callsIn(records: Records, game: Game) {
  const anyone = readerOf(records, game);
  const gms = settingsOf(records).pace === 'post' ? takenSeats(records).filter(({ gm }) => gm) : [];
  return waits(records, game)
    .filter((wait) => knowsOf(wait, anyone))
    .flatMap((wait) => {
      // A GM is told once, not for each NPC of a row.
      const call = (seat: Seat) => ({ wait, seat, key: wait.seat ? `${wait.id}/${seat.id}` : seat.id });
      return wait.seat ? call(wait.seat) : gms.map(call);
    });
}

function newlyAwaited(before: Records, after: Records, game: Game): Awaited[] {
  const told = new Set(callsIn(before, game).map(({ key }) => key));
  return callsIn(after, game).flatMap(({ wait, seat: { name, discordId }, key }) => {
    const clock = after.get(CLOCK, wait.id);
    const reminder = clock?.remindAt === null && typeof before.get(CLOCK, wait.id)?.remindAt === 'number';
    if (told.has(key) && !reminder) return [];
    told.add(key);
    const [text, dueAt] = [seePhrase(wait.text, STRANGER), clock?.dueAt ?? null];
    return { kind: 'awaited', scene: wait.scene, name, discordId, text, dueAt, reminder };
  });
}
