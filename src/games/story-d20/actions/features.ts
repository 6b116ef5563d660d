import { z } from 'zod/v4';
import { findNamed } from '../../../common/names.ts';
import { refuse } from '../../../common/refusal.ts';
import { parse } from '../../../dice/parse.ts';
import { rollExpression } from '../../../dice/roll.ts';
import {
  addFeature,
  effectNamed,
  notationOf,
  removeFeature,
  whyNotAddFeature,
} from '../../../rules/story-d20/features.ts';
import { heal, revise } from '../../../rules/story-d20/hit-points.ts';
import type { Effect, Feature, Sheet } from '../../../rules/story-d20/sheet.ts';
import { action, check, itsPlayer, onlyGm } from '../../../table/actions/action.ts';
import { id, name } from '../../../table/actions/inputs.ts';
import type { Table } from '../../../table/actions/table.ts';
import { widened } from '../../../table/audience.ts';
import { type Character, detailsOf, nameOf } from '../../../table/characters/character.ts';
import { only, say } from '../../../table/feed/phrase.ts';
import { conflictOf, settle } from '../conflict.ts';
import { shownRolled } from '../facts.ts';
import { sheetOf } from '../records.ts';
import { namedOr, feature as written } from '../schemas.ts';
import { content } from '../sections.ts';
import { actingSheet, openSheet, saveHitPoints, saveSheet } from '../sheets.ts';

function heldFeature(sheet: Sheet, wanted: string): Feature {
  return (
    findNamed(sheet.features, wanted) ?? refuse('unknown-feature', `This character has no feature called “${wanted}”.`)
  );
}

function healWith(table: Table, effect: Effect, healer: Character, patient: Character) {
  const conflict = conflictOf(table, healer);
  table.audience = widened(healer.audience, patient.audience);
  const rolled = rollExpression(parse(notationOf(effect) ?? '0'), table.dice(healer)('healing'));
  const whom = patient.id === healer.id ? 'themselves' : nameOf(patient);
  const text = say`${nameOf(healer)} heals ${whom}${only(detailsOf(healer), ` with ${effect.name}`)}`;
  table.tell({ text, roll: shownRolled(rolled, healer) });
  saveHitPoints(table, patient, heal(sheetOf(table, patient), rolled.total));
  settle(table, conflict, healer);
  return { total: rolled.total };
}

export const featureActions = {
  'effect.invoke': action({
    summary:
      'Does what a permission allows, with no approval, or heals `target`. Other effects join a roll’s `effects`.',
    input: z.strictObject({ character: id, effect: name, target: id.optional() }),
    may: itsPlayer,
    run(table, input) {
      const character = table.character(input.character);
      const effect = effectNamed(actingSheet(table, character), input.effect);
      if (effect.kind === 'healing')
        return healWith(table, effect, character, table.character(input.target ?? character.id));
      if (effect.kind !== 'permission') {
        const when = effect.kind === 'hitPoints' ? 'is always on' : 'counts when you add it to a check or an attack';
        refuse('effect-needs-roll', `${effect.name} ${when}.`, 'effect');
      }
      table.audience = detailsOf(character);
      table.tell({ text: `${character.name} invokes ${effect.name}` });
      if (effect.text) table.tell({ text: effect.text, tone: 'aside' });
    },
  }),

  'feature.add': action({
    summary: 'Gives a character a feature: one from the campaign’s list by name, or one written out.',
    input: z.strictObject({
      character: id,
      feature: namedOr(written),
      replaces: name.optional().describe('The name of a feature that it takes the place of.'),
    }),
    may: onlyGm,
    run(table, input) {
      const { character, sheet, who } = openSheet(table, input.character);
      const feature =
        typeof input.feature === 'string'
          ? content.require(table, 'features', input.feature, 'feature')
          : input.feature;
      const old = input.replaces === undefined ? undefined : heldFeature(sheet, input.replaces);
      check(whyNotAddFeature({ features: sheet.features.filter((held) => held !== old) }, feature));
      const features = sheet.features.map((held) => (held === old ? feature : held));
      saveSheet(table, character, old ? revise(sheet, { features }) : addFeature(sheet, feature));
      table.tell({ text: old ? say`The GM rewrites ${who}’s ${old.name}` : say`${who} gains ${feature.name}` });
      if (feature.description) table.tell({ text: feature.description, tone: 'aside' });
    },
  }),

  'feature.remove': action({
    summary: 'Takes a feature away.',
    input: z.strictObject({ character: id, feature: name }),
    may: onlyGm,
    run(table, input) {
      const { character, sheet, who } = openSheet(table, input.character);
      const feature = heldFeature(sheet, input.feature);
      saveSheet(table, character, removeFeature(sheet, feature.name));
      table.tell({ text: say`${who} loses ${feature.name}` });
    },
  }),
};
