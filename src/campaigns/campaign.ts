import { refuse } from '../common/refusal.ts';
import type { Dice } from '../dice/dice.ts';
import type { StoredCampaign } from '../store/campaigns.ts';
import type { Store } from '../store/index.ts';
import type { Action, Actions, Result } from '../table/actions/action.ts';
import { perform } from '../table/actions/perform.ts';
import { type Request, readRequest } from '../table/actions/request.ts';
import { validate } from '../table/actions/validate.ts';
import type { Entry } from '../table/feed/entry.ts';
import type { Game } from '../table/game.ts';
import { nextAlarm, ringClock } from '../table/pace/deadlines.ts';
import type { Row } from '../table/records/records.ts';
import { Snapshot } from '../table/records/snapshot.ts';
import { type Seat, takenSeat } from '../table/seats/seat.ts';
import { StoredArchive } from './archive.ts';
import { changeOf } from './change.ts';
import { type Connection, Listeners } from './listeners.ts';

/** All that is not the same every time. */
export interface World {
  readonly store: Store;
  readonly dice: Dice;
  readonly now: () => number;
  readonly newId: () => string;
}

export interface Answer {
  readonly id: string;
  readonly result: Result;
}

export const NO_SEAT = 'You have no seat in this campaign. Ask the GM for an invite, or for a new link to your seat.';

const recordsOf = ({ records }: StoredCampaign) => Snapshot.EMPTY.with(records as Row[]);

/** One open campaign, and the one way to change it: load, act, commit, notify. Its tasks run one at a time. */
export class Campaign {
  readonly id: string;
  readonly game: Game;
  readonly actions: Actions;
  readonly world: World;
  readonly #listeners: Listeners;
  #version: number;
  #records: Snapshot;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(world: World, id: string, game: Game, actions: Actions, stored: StoredCampaign) {
    this.world = world;
    this.id = id;
    this.game = game;
    this.actions = actions;
    this.#listeners = new Listeners(game);
    this.#version = stored.version;
    this.#records = recordsOf(stored);
  }

  /** As last committed. */
  get records(): Snapshot {
    return this.#records;
  }

  get hasListeners(): boolean {
    return this.#listeners.any;
  }

  seat(id: string): Seat {
    return takenSeat(this.#records, id) ?? refuse('no-seat', NO_SEAT);
  }

  /** Does what a seat sent, and answers once it is on disk. A repeated `key` gets the first answer. */
  async act(seat: string, body: unknown, key?: string): Promise<Answer> {
    const request = readRequest(this.actions, body);
    const { generation } = this.seat(seat);
    const ownKey = key === undefined ? undefined : `${key}:${seat}`;
    return this.#inTurn(() =>
      this.#untilCommitted(async () => {
        if (this.seat(seat).generation !== generation) refuse('no-seat', NO_SEAT);
        const first = ownKey && (await this.world.store.answers.find(this.id, ownKey));
        return first ? (first as Answer) : this.#attempt(request, this.seat(seat), ownKey);
      }),
    );
  }

  /** Does something as the table itself, such as seating a newcomer. */
  async actAsTable(action: Action, input: object): Promise<Answer> {
    const request = { type: 'table', action, input: validate(action.input, input) };
    return this.#inTurn(() => this.#untilCommitted(() => this.#attempt(request)));
  }

  /** Rings every clock that is due. Where two processes try, one commits and the other finds nothing left. */
  ringClocks(): Promise<void> {
    return this.#inTurn(async () => {
      for (;;) {
        const alarm = nextAlarm(this.#records);
        if (!alarm || alarm.at > this.world.now()) return;
        const request = { type: 'deadline', action: ringClock(this.game), input: { clock: alarm.clock } };
        if (!(await this.#attempt(request)) && !(await this.#reload())) return;
      }
    });
  }

  /** Returns the way to stop listening. */
  listen(seat: string, connection: Connection): () => void {
    return this.#listeners.add(this.#records, this.seat(seat), connection);
  }

  /** Catches up with what other processes have written. False if the campaign is gone. */
  async refresh(): Promise<boolean> {
    const version = await this.world.store.campaigns.version(this.id);
    const isCurrent = () => version !== undefined && version <= this.#version;
    return isCurrent() || this.#inTurn(async () => isCurrent() || this.#reload());
  }

  /** Resolves when every task begun so far is over. */
  settled(): Promise<unknown> {
    return this.#queue;
  }

  #inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #untilCommitted(attempt: () => Promise<Answer | undefined>): Promise<Answer> {
    for (;;) {
      const answer = await attempt();
      if (answer) return answer;
      if (!(await this.#reload())) refuse('no-seat', NO_SEAT);
    }
  }

  /** Gives nothing if another process got there first. Nobody has seen the dice, so trying again is fair. */
  async #attempt(request: Request, seat?: Seat, key?: string): Promise<Answer | undefined> {
    const { id: campaign, game } = this;
    const { store, dice, newId } = this.world;
    const [before, since, version] = [this.#records, this.#version, this.#version + 1];
    const archive = new StoredArchive(store, campaign);
    const past = await request.action.recall?.(request.input, archive);
    const now = this.world.now();
    const outcome = perform(request, { game, records: before, version, seat, past, now, dice, newId });

    const answer = { id: outcome.id, result: outcome.result };
    const change = changeOf(outcome, { campaign, game, version, before, archive });
    const touched = await archive.withQuotes(change.entries.map(({ data }) => data as Entry));
    if (!(await store.commit(key ? { ...change, answer: { key, data: answer, at: now } } : change))) return undefined;

    [this.#records, this.#version] = [outcome.records, version];
    const entries = touched.filter(({ entry }) => entry === outcome.entry);
    const revised = touched.filter(({ entry }) => entry !== outcome.entry);
    this.#listeners.tell({ since, before, after: outcome.records, entries, revised });
    return answer;
  }

  async #reload(): Promise<boolean> {
    const { store } = this.world;
    const stored = await store.campaigns.load(this.id);
    if (!stored) {
      this.#listeners.closeAll();
      return false;
    }
    const [before, since, after] = [this.#records, this.#version, recordsOf(stored)];
    // What is newer than the records waits for the next catch-up, which will know who may see it.
    const rows = (await store.entries.changedSince(this.id, since)).filter(({ seq }) => seq <= stored.version);
    const touched = await new StoredArchive(store, this.id).withQuotes(rows.map(({ data }) => data as Entry));
    const isNew = (index: number) => (rows[index]?.seq ?? 0) > since;

    [this.#records, this.#version] = [after, stored.version];
    const [entries, revised] = [
      touched.filter((_, index) => isNew(index)),
      touched.filter((_, index) => !isNew(index)),
    ];
    this.#listeners.tell({ since, before, after, entries, revised });
    return true;
  }
}
