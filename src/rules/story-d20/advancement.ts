import type { Refusal } from '../../common/refusal.ts';
import { revise } from './hit-points.ts';
import type { Sheet } from './sheet.ts';

export const TRACKS = ['hitDie', 'proficiency', 'language', 'inventory'] as const;

export type Track = (typeof TRACKS)[number];

const LARGEST_HIT_DIE = 12;

export function grantAdvance(sheet: Sheet): Sheet {
  return { ...sheet, advances: sheet.advances + 1 };
}

export function whyNotAdvance(sheet: Pick<Sheet, 'advances' | 'hitDie'>, track: Track): Refusal | undefined {
  if (track === 'hitDie' && sheet.hitDie >= LARGEST_HIT_DIE) {
    return { code: 'largest-hit-die', detail: 'The hit die goes no further than d12.', field: 'track' };
  }
  if (sheet.advances < 1) return { code: 'no-advance', detail: 'There is no advance to spend. The GM grants them.' };
}

const STEPS: Record<Track, (sheet: Sheet) => Partial<Sheet>> = {
  hitDie: ({ hitDie }) => ({ hitDie: hitDie + 2 }),
  proficiency: ({ proficiency }) => ({ proficiency: proficiency + 1 }),
  language: ({ maxLanguages }) => ({ maxLanguages: maxLanguages + 1 }),
  inventory: ({ maxItems }) => ({ maxItems: maxItems + 1 }),
};

/** Spends an advance (SR7). The `language` track makes room for one, which `learn` fills. */
export function advance(sheet: Sheet, track: Track): Sheet {
  return revise(sheet, { ...STEPS[track](sheet), advances: Math.max(0, sheet.advances - 1) });
}
