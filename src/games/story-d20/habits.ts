import { sameName } from '../../common/names.ts';
import { rememberReason } from '../../rules/story-d20/check.ts';
import type { Approach } from '../../rules/story-d20/sheet.ts';
import type { Table } from '../../table/actions/table.ts';
import type { Character } from '../../table/characters/character.ts';
import type { Kind, Records } from '../../table/records/records.ts';

/** What the page offers again next time. It changes no rule. */
export interface Habits {
  /** Reasons for proficiency, latest first. */
  readonly reasons: readonly string[];
  readonly lastAttack?: Pick<Approach, 'proficiency' | 'effects' | 'item'>;
}

/** One action's share of a character's habits. No action reads one, so it is undone with its roll and blocks no undo. */
interface Habit {
  readonly id: string;
  readonly character: string;
  readonly reason?: string;
  readonly attack?: Habits['lastAttack'];
}

const HABIT: Kind<Habit> = { name: 'habit', undoable: true };
const MOST_KEPT = 50;

function keptFor(records: Records, { id }: Character): Habit[] {
  return records.list(HABIT).filter(({ character }) => character === id);
}

export function habitsOf(records: Records, character: Character): Habits {
  const kept = keptFor(records, character);
  return {
    reasons: kept.reduce<string[]>((reasons, { reason }) => (reason ? rememberReason(reasons, reason) : reasons), []),
    lastAttack: kept.findLast(({ attack }) => attack)?.attack,
  };
}

/** A roll that the GM keeps from a player must not turn up among that player's habits. */
export function remember(table: Table, character: Character, reason: string | undefined, attack?: Habit['attack']) {
  if (table.actor.gm && !table.isPublic && !character.npc) return;
  if (!reason && !attack) return;
  const kept = keptFor(table.base, character);
  if (kept.length >= MOST_KEPT) {
    const repeated = kept.find(
      ({ reason }, index) => !reason || kept.slice(index + 1).some((later) => sameName(later.reason ?? '', reason)),
    );
    table.overwrite({ kind: HABIT.name, id: (repeated ?? kept[0])?.id ?? '', data: null });
  }
  table.put(HABIT, { id: `${character.id}:${table.id}`, character: character.id, reason, attack });
}
