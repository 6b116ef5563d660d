import { refuse } from '../../common/refusal.ts';
import { stamped } from '../../common/stamped.ts';
import type { Dice } from '../../dice/dice.ts';
import type { Card, Entry } from '../feed/entry.ts';
import { seeEntry } from '../feed/entry-view.ts';
import type { Game } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { windClocks } from '../pace/deadlines.ts';
import { writePost } from '../posts/post.ts';
import { readerOf, THE_TABLE } from '../reader.ts';
import type { Row } from '../records/records.ts';
import type { Snapshot } from '../records/snapshot.ts';
import type { Seat } from '../seats/seat.ts';
import { settingsOf } from '../settings.ts';
import type { Basis, Step } from '../undo/journal.ts';
import { check, type Result, runAction } from './action.ts';
import { DiceCup } from './dice-cup.ts';
import type { Request } from './request.ts';
import { Table } from './table.ts';

/** What the world outside supplies to one action. */
export interface Setting {
  readonly game: Game;
  readonly records: Snapshot;
  /** The version that the action makes. */
  readonly version: number;
  /** Nobody, when the table itself acts. */
  readonly seat: Seat | undefined;
  /** What the action's `recall` fetched. */
  readonly past?: unknown;
  readonly now: number;
  readonly dice: Dice;
  readonly newId: () => string;
}

/** All that one action did. It is committed whole or not at all. */
export interface Outcome {
  readonly id: string;
  readonly result: Result;
  readonly changes: readonly Row[];
  readonly records: Snapshot;
  readonly entry?: Entry;
  readonly basis?: Basis;
  readonly step?: Step;
  readonly revised: Table['revised'];
}

/** Runs one action. It changes nothing: it says what would change, or throws `Refused`. */
export function perform(request: Request, setting: Setting): Outcome {
  const { game, seat, version } = setting;
  const { type, action, input } = request;
  const table = lay(request, setting);
  const { id, actor, occasion } = table;
  check(action.may(table, input));
  const result = runAction(table, type, action, input, setting.past);

  const footprint = table.footprint();
  const hasCard = table.facts.length > 0;
  const step =
    footprint.before.length > 0 || (hasCard && !table.subject?.outsideUndo)
      ? { id, seq: version, ...footprint }
      : undefined;
  const basis = table.subject?.amendable
    ? { rows: table.consulted(), lists: footprint.lists, faces: occasion.cup.faces(), override: occasion.override }
    : undefined;
  const undo = occasion.cup.used || table.undoneByGmOnly ? 'gm' : 'author';

  if (request.post) writePost(table, game, request.post);
  occasion.cup.finish();
  if (seat && (hasCard || table.post) && table.scene.closed) {
    table.enforce({ code: 'scene-closed', detail: `“${table.scene.title}” is closed. Carry on in an open scene.` });
  }
  if (seat && table.current.size > Math.max(LIMITS.records, table.base.size)) {
    refuse(
      'campaign-full',
      'This campaign’s sheets, notes and handouts fill all the room that it has. Remove or shorten some.',
    );
  }
  if (table.current !== table.base) windClocks(table, game);

  const card = hasCard ? cardOf(table, step && undo) : undefined;
  const entry = card || table.post ? entryOf(table, seat, card) : undefined;
  const blind = entry?.card && !seeEntry(entry, actor)?.card;
  const { current: records, revised } = table;
  return { id, result: blind ? {} : result, changes: table.changes(), records, entry, basis, step, revised };
}

function lay(request: Request, { game, records, version, seat, now, dice, newId }: Setting): Table {
  const actor = seat ? readerOf(records, game, seat) : THE_TABLE;
  const { scene, override = false, askDice: ask, dice: entered } = request;
  if (override && !actor.gm) refuse('gm-only', 'Only the GM can override a rule.', 'override');
  if ((ask || entered?.length) && !actor.gm && !settingsOf(records).playerDice) {
    refuse('gm-only', 'The GM has not allowed players to enter real dice.', 'dice');
  }
  const cup = new DiceCup({ source: dice, entered, ask });
  return new Table(records, { id: stamped(now, newId()), version, now, actor, scene, override, cup, newId });
}

function cardOf({ subject, audience, facts, overrides, occasion }: Table, undo: Card['undo']): Card {
  return {
    type: subject?.type ?? '',
    audience,
    facts: [...facts, ...overrides],
    ...(undo && { undo }),
    ...(occasion.cup.entered && { entered: true }),
    ...(subject?.amendable && { input: subject.input }),
  };
}

function entryOf({ id, scene, post, occasion }: Table, seat: Seat | undefined, card: Card | undefined): Entry {
  const author = seat ? { seat: seat.id, name: seat.name, gm: seat.gm } : null;
  return { id, scene: scene.id, at: occasion.now, author, ...(post && { post }), ...(card && { card }) };
}
