import { dequal } from 'dequal/lite';
import type { Reader } from '../table/audience.ts';
import { CONTENT } from '../table/content/content.ts';
import { seeContent } from '../table/content/content-view.ts';
import { seeEntry } from '../table/feed/entry-view.ts';
import type { Game } from '../table/game.ts';
import type { Onlooker } from '../table/posts/passage-view.ts';
import { readerOf } from '../table/reader.ts';
import type { Snapshot } from '../table/records/snapshot.ts';
import { type Seat, takenSeat } from '../table/seats/seat.ts';
import { diffViews, type Push } from '../table/view/push.ts';
import { seeTable } from '../table/view/see-table.ts';
import type { View } from '../table/view/view.ts';
import type { Quoting } from './archive.ts';

export interface Connection {
  /** A `Push`, as JSON. */
  send(text: string): void;
  /** The seat has been revoked or removed, or the campaign deleted. */
  close(): void;
}

/** What happened to a campaign since version `since`. */
export interface News {
  readonly since: number;
  readonly before: Snapshot;
  readonly after: Snapshot;
  readonly entries: readonly Quoting[];
  readonly revised: readonly Quoting[];
}

interface Listener {
  readonly connections: Set<Connection>;
  seat: Seat;
  reader: Onlooker;
  /** What its pages hold; worked out when first needed. */
  view?: View;
}

/** The connected seats of one campaign. Each is told only when what it sees has changed. */
export class Listeners {
  readonly #game: Game;
  readonly #bySeat = new Map<string, Listener>();

  constructor(game: Game) {
    this.#game = game;
  }

  get any(): boolean {
    return this.#bySeat.size > 0;
  }

  /** Returns the way to stop listening. */
  add(records: Snapshot, seat: Seat, connection: Connection): () => void {
    const listener = this.#bySeat.get(seat.id) ?? {
      connections: new Set(),
      seat,
      reader: readerOf(records, this.#game, seat),
    };
    this.#bySeat.set(seat.id, listener);
    listener.connections.add(connection);
    return () => {
      if (listener.connections.delete(connection) && listener.connections.size === 0) this.#bySeat.delete(seat.id);
    };
  }

  tell(news: News): void {
    for (const listener of this.#bySeat.values()) {
      const seat = takenSeat(news.after, listener.seat.id);
      if (seat?.generation !== listener.seat.generation) {
        this.#close(listener);
        continue;
      }
      const push = {
        ...(news.after !== news.before && this.#follow(listener, seat, news)),
        ...entriesFor(listener, news),
      };
      if (Object.keys(push).length === 0) continue;
      const text = JSON.stringify(push satisfies Push);
      for (const connection of listener.connections) connection.send(text);
    }
  }

  closeAll(): void {
    for (const listener of this.#bySeat.values()) this.#close(listener);
  }

  #close({ seat, connections }: Listener): void {
    const closing = [...connections];
    connections.clear();
    this.#bySeat.delete(seat.id);
    for (const connection of closing) connection.close();
  }

  /** Brings a listener up to date with the records, and says what its pages need to know of that. */
  #follow(listener: Listener, seat: Seat, { before, after }: News): Push {
    const game = this.#game;
    const { reader: was, view: held = seeTable(before, game, listener.seat) } = listener;
    const [reader, view] = [readerOf(after, game, seat), seeTable(after, game, seat)];
    Object.assign(listener, { seat, reader, view });
    if (was.gm !== reader.gm) return { stale: ['view', 'feed', 'content'] };

    const patch = diffViews(held, view);
    const contentChanged =
      before.list(CONTENT) !== after.list(CONTENT) &&
      !dequal(seeContent(before, game, reader), seeContent(after, game, reader));
    const stale = [
      ...(sameKeys(was, reader) ? [] : ['feed' as const]),
      ...(contentChanged ? ['content' as const] : []),
    ];
    return { ...(patch && { view: patch }), ...(stale.length > 0 && { stale }) };
  }
}

function sameKeys(one: Reader, other: Reader): boolean {
  return one.keys.size === other.keys.size && [...one.keys].every((key) => other.keys.has(key));
}

function entriesFor({ seat, reader }: Listener, news: News): Push {
  const seen = (all: readonly Quoting[]) => all.flatMap(({ entry, quoted }) => seeEntry(entry, reader, quoted) ?? []);
  const entries = seen(news.entries);
  const revised = seen(news.revised.filter(({ entry }) => (entry.revisedFor?.[seat.id] ?? 0) > news.since));
  return { ...(entries.length > 0 && { entries }), ...(revised.length > 0 && { revised }) };
}
