export { type Forecast, forecast } from '../../odds/forecast.ts';
export { advance, grantAdvance, TRACKS, type Track, whyNotAdvance } from './advancement.ts';
export { type AttackRoll, guard, rollAttack, type Strike, strike } from './attack.ts';
export { chanceToHit, chanceToSucceed } from './chances.ts';
export { type Attempt, attempt, type CheckRoll, type Edge, edgeOf, rememberReason, rollCheck } from './check.ts';
export { type Choices, newSheet, whyNotCreate } from './creation.ts';
export { addFeature, carriesNumbers, removeFeature, whyNotAddFeature } from './features.ts';
export { filler } from './filler.ts';
export { heal, hurt, isDown, maxHitPoints, revise, whyNotAct } from './hit-points.ts';
export {
  applyWear,
  carry,
  drop,
  expectedUses,
  isEncumbered,
  newItem,
  refill,
  rollWear,
  USUAL_LADDER,
  type Wear,
  whyNotCarry,
  whyNotRefill,
} from './items.ts';
export { knows, learn, whyNotLearn } from './languages.ts';
export { type Fighter, type LineUp, matchup } from './matchup.ts';
export type { Approach, Defence, Effect, EffectKind, Feature, Item, ItemKind, Sheet } from './sheet.ts';
export { DEFAULT_DAMAGE, STARTING_NUMBERS, type StartingNumbers } from './starting-numbers.ts';
