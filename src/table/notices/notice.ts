import type { Entry } from '../feed/entry.ts';
import { type EntryView, seeEntry } from '../feed/entry-view.ts';
import { seePhrase } from '../feed/phrase.ts';
import type { Game } from '../game.ts';
import { CLOCK } from '../pace/clock.ts';
import { knowsOf, waits } from '../pace/waits.ts';
import { readerOf } from '../reader.ts';
import type { Records } from '../records/records.ts';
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
  const anyone = readerOf(after, game);
  const seen = entry && seeEntry(entry, anyone);
  const newsworthy = seen?.post || seen?.card?.facts.some((fact) => fact.tone !== 'aside');
  const known = new Set(
    waits(before, game).flatMap((wait) => (knowsOf(wait, readerOf(before, game)) ? `${wait.id}/${wait.seat?.id}` : [])),
  );

  const awaited = waits(after, game).flatMap((wait): Awaited[] => {
    const { id, scene, seat } = wait;
    const clock = after.get(CLOCK, id);
    const reminder = clock?.remindAt === null && typeof before.get(CLOCK, id)?.remindAt === 'number';
    if (!seat || !knowsOf(wait, anyone) || (known.has(`${id}/${seat.id}`) && !reminder)) return [];
    const { name, discordId } = seat;
    return [
      {
        kind: 'awaited',
        scene,
        name,
        discordId,
        text: seePhrase(wait.text, anyone),
        dueAt: clock?.dueAt ?? null,
        reminder,
      },
    ];
  });
  return seen && newsworthy ? [{ kind: 'entry', entry: seen }, ...awaited] : awaited;
}
