import { didYouMean, findNamed, sameName } from '../../common/names.ts';
import { type Refusal, refuse } from '../../common/refusal.ts';
import { signed } from '../../common/words.ts';
import { revise } from './hit-points.ts';
import type { Effect, Feature, Sheet } from './sheet.ts';

export function effectsOf(sheet: Pick<Sheet, 'features'>): Effect[] {
  return sheet.features.flatMap((feature) => feature.effects);
}

export function effectNamed(sheet: Pick<Sheet, 'features'>, name: string): Effect {
  const effects = effectsOf(sheet);
  const effect = findNamed(effects, name);
  if (effect) return effect;
  const hint = didYouMean(
    name,
    effects.map((known) => known.name),
  );
  return refuse('unknown-effect', `This character has no effect called “${name}”.${hint}`, 'effects');
}

/** The effects with these names. One named twice counts once. */
export function invoked(sheet: Pick<Sheet, 'features'>, names: readonly string[] = []): Effect[] {
  return [...new Set(names.map((name) => effectNamed(sheet, name)))];
}

/** What a `damage` or `healing` effect rolls: its dice, its amount or both. */
export function notationOf({ dice, amount }: Effect): string | undefined {
  if (dice === undefined) return amount?.toString();
  return amount ? dice + signed(amount) : dice;
}

/** What an effect does to the numbers: "+2", "1d8 damage". */
export function effectInBrief(effect: Effect): string {
  const amount = signed(effect.amount ?? 0);
  return {
    permission: 'permission',
    skill: 'skill',
    bonus: amount,
    advantage: 'advantage',
    disadvantage: 'disadvantage',
    damage: `${notationOf(effect)} damage`,
    healing: `heals ${notationOf(effect)}`,
    hitPoints: `${amount} hit points`,
  }[effect.kind];
}

/** Whether the GM should look at it when a player writes it (SR11). */
export function carriesNumbers(feature: Feature): boolean {
  return feature.effects.some(({ amount, dice }) => amount !== undefined || dice !== undefined);
}

export function whyNotAddFeature(sheet: Pick<Sheet, 'features'>, feature: Feature): Refusal | undefined {
  if (findNamed(sheet.features, feature.name)) {
    return { code: 'feature-held', detail: `This character already has ${feature.name}.`, field: 'feature' };
  }
  // Effects are invoked by name, so two that share a name must do the same.
  const effects = [...effectsOf(sheet), ...feature.effects];
  const clash = feature.effects.find((effect) =>
    effects.some(
      (other) =>
        sameName(other.name, effect.name) && (other.kind !== effect.kind || notationOf(other) !== notationOf(effect)),
    ),
  );
  if (clash) {
    const detail = `Two different effects are called “${clash.name}”. Give one of them another name.`;
    return { code: 'effect-name-taken', detail, field: 'feature' };
  }
}

export function addFeature(sheet: Sheet, feature: Feature): Sheet {
  return revise(sheet, { features: [...sheet.features, feature] });
}

export function removeFeature(sheet: Sheet, name: string): Sheet {
  return revise(sheet, { features: sheet.features.filter((feature) => !sameName(feature.name, name)) });
}
