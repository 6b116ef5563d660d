import { z } from 'zod/v4';
import { refuse } from '../../../common/refusal.ts';
import { guard } from '../../../rules/story-d20/attack.ts';
import { maxHitPoints, revise } from '../../../rules/story-d20/hit-points.ts';
import { learn, spellingOf } from '../../../rules/story-d20/languages.ts';
import type { Sheet } from '../../../rules/story-d20/sheet.ts';
import { action, itsPlayer, onlyGm } from '../../../table/actions/action.ts';
import { id, name } from '../../../table/actions/inputs.ts';
import { say } from '../../../table/feed/phrase.ts';
import { conflictOf, settle } from '../conflict.ts';
import { remember } from '../habits.ts';
import { withMaximum } from '../outfit.ts';
import { hitPoints, MOST, notation, prose, sheetNumbers, standingDefence } from '../schemas.ts';
import { content } from '../sections.ts';
import { openSheet, saveSheet } from '../sheets.ts';

/** What the GM can edit, as a card names and shows it. */
function editable(sheet: Sheet): Map<string, string | number> {
  return new Map<string, string | number>([
    ['Hit points', sheet.hitPoints],
    ['Maximum hit points', maxHitPoints(sheet)],
    ['Hit die', `d${sheet.hitDie}`],
    ['Proficiency', sheet.proficiency],
    ['Languages', sheet.languages.join(', ') || 'none'],
    ['Language limit', sheet.maxLanguages],
    ['Item limit', sheet.maxItems],
    ['Advances', sheet.advances],
    ['Damage without a weapon', sheet.damage ?? 'the default'],
  ]);
}

export const editingActions = {
  'character.adjust': action({
    summary: 'Sets any number on a sheet, or its languages.',
    input: z
      .strictObject({
        ...sheetNumbers,
        maxHitPoints: hitPoints,
        languages: z.array(name).max(MOST.languages),
        damage: notation.nullable(),
      })
      .partial()
      .extend({ character: id }),
    may: onlyGm,
    run(table, { character: whose, hitPoints: left, maxHitPoints: most, languages, damage, ...numbers }) {
      const { character, sheet: was, who } = openSheet(table, whose);
      let sheet = withMaximum(revise(was, numbers), most);
      if (left !== undefined) {
        if (left > maxHitPoints(sheet))
          refuse('above-maximum', `The maximum is ${maxHitPoints(sheet)}. Raise that too.`, 'hitPoints');
        sheet = { ...sheet, hitPoints: left };
      }
      if (damage !== undefined) sheet = { ...sheet, damage: damage ?? undefined };
      if (languages) {
        const proper = (language: string) =>
          spellingOf(was, language) ?? content.require(table, 'languages', language, 'languages').name;
        sheet = languages.map(proper).reduce(learn, { ...sheet, languages: [] });
      }
      saveSheet(table, character, sheet);

      const before = editable(was);
      const changes = [...editable(sheet)].filter(([label, value]) => before.get(label) !== value);
      if (changes.length === 0) return;
      table.tell({ text: say`The GM edits ${who}’s sheet` });
      for (const [label, value] of changes)
        table.tell({ text: `${label}: ${before.get(label)} → ${value}`, tone: 'aside' });
      if (sheet.hitPoints === 0) settle(table, conflictOf(table, character));
    },
  }),

  'background.set': action({
    summary: 'Rewrites a character’s background.',
    input: z.strictObject({ character: id, background: prose }),
    may: itsPlayer,
    run(table, input) {
      const { character, sheet, who } = openSheet(table, input.character);
      saveSheet(table, character, { ...sheet, background: input.background });
      table.tell(
        { text: say`${who}’s background is rewritten.`, tone: 'aside' },
        { text: input.background, tone: 'aside' },
      );
    },
  }),

  'defence.set': action({
    summary: 'Sets the standing defence, which is rolled for the character whenever it is attacked.',
    input: z.strictObject({ character: id, defence: standingDefence }),
    may: itsPlayer,
    run(table, { character: whose, defence: chosen }) {
      const { character, sheet, who } = openSheet(table, whose);
      const { item, proficiency } = guard(sheet, chosen);
      saveSheet(table, character, { ...sheet, defence: { ...chosen, item: item?.id } });
      remember(table, character, chosen.proficiency);
      table.tell({ text: say`${who} will ${chosen.style} attacks${item ? ` with ${item.name}` : ''}.`, tone: 'aside' });
      if (proficiency) table.tell({ text: `Proficiency: ${proficiency}`, tone: 'aside' });
    },
  }),
};
