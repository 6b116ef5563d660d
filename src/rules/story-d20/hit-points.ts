import type { Refusal } from '../../common/refusal.ts';
import type { Sheet } from './sheet.ts';

/** The hit die's sides, plus every `hitPoints` effect, which is always on (S1, S3, SR8). */
export function maxHitPoints(sheet: Sheet): number {
  let maximum = sheet.hitDie + sheet.extraHitPoints;
  for (const { effects } of sheet.features) {
    for (const { kind, amount = 0 } of effects) if (kind === 'hitPoints') maximum += amount;
  }
  return Math.max(1, maximum);
}

export function isDown(sheet: Pick<Sheet, 'hitPoints'>): boolean {
  return sheet.hitPoints === 0;
}

export function whyNotAct(sheet: Pick<Sheet, 'hitPoints'>): Refusal | undefined {
  if (isDown(sheet)) return { code: 'down', detail: 'A character who is down cannot act until someone heals them.' };
}

/** Hit points stop at 0 (SR6). */
export function hurt(sheet: Sheet, amount: number): Sheet {
  return { ...sheet, hitPoints: Math.max(0, sheet.hitPoints - Math.max(0, amount)) };
}

export function heal(sheet: Sheet, amount: number): Sheet {
  return { ...sheet, hitPoints: Math.min(maxHitPoints(sheet), sheet.hitPoints + Math.max(0, amount)) };
}

/** Changes a sheet so that current hit points rise with the maximum, and are cut to it when it falls (SR7). */
export function revise(sheet: Sheet, changes: Partial<Sheet>): Sheet {
  const revised = { ...sheet, ...changes };
  return heal(revised, maxHitPoints(revised) - maxHitPoints(sheet));
}
