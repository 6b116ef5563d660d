import { z } from 'zod/v4';
import { refuse } from '../../../common/refusal.ts';
import { signed } from '../../../common/words.ts';
import { advance, grantAdvance, TRACKS, type Track, whyNotAdvance } from '../../../rules/story-d20/advancement.ts';
import { learn, whyNotLearn } from '../../../rules/story-d20/languages.ts';
import type { Sheet } from '../../../rules/story-d20/sheet.ts';
import { action, itsPlayer, onlyGm } from '../../../table/actions/action.ts';
import { id, name } from '../../../table/actions/inputs.ts';
import { party } from '../../../table/characters/character.ts';
import { say } from '../../../table/feed/phrase.ts';
import { sheetOf } from '../records.ts';
import { content } from '../sections.ts';
import { openSheet, saveSheet } from '../sheets.ts';

const GAINS: Record<Track, (sheet: Sheet) => string> = {
  hitDie: ({ hitDie }) => `a d${hitDie} hit die`,
  proficiency: ({ proficiency }) => `proficiency ${signed(proficiency)}`,
  language: () => 'one more language',
  inventory: ({ maxItems }) => `room for ${maxItems} items`,
};

export const advancementActions = {
  'advance.grant': action({
    summary: 'Grants an advance to a character or, without one, to each of the party.',
    input: z.strictObject({ character: id.optional() }),
    may: onlyGm,
    run(table, input) {
      const one = input.character === undefined ? undefined : openSheet(table, input.character);
      for (const character of one ? [one.character] : party(table)) {
        saveSheet(table, character, grantAdvance(sheetOf(table, character)));
      }
      table.tell({ text: say`${one?.who ?? 'Everyone in the party'} earns an advance`, tone: 'good' });
    },
  }),

  advance: action({
    summary: 'Spends an advance on one track. On the `language` track, `language` is the one learnt.',
    input: z.strictObject({ character: id, track: z.enum(TRACKS), language: name.optional() }),
    may: itsPlayer,
    run(table, { character: who, track, language }) {
      const { character, sheet } = openSheet(table, who);
      if (language !== undefined && track !== 'language') {
        refuse('wrong-track', 'Only the language track teaches a language.', 'language');
      }
      table.enforce(whyNotAdvance(sheet, track));
      let advanced = advance(sheet, track);
      table.tell({ text: `${character.name} advances: ${GAINS[track](advanced)}`, tone: 'good' });
      if (language !== undefined) {
        const { name: learnt } = content.require(table, 'languages', language, 'language');
        table.enforce(whyNotLearn(advanced, learnt));
        advanced = learn(advanced, learnt);
        table.tell({ text: `${character.name} now knows ${learnt}`, tone: 'aside' });
        // What has been read cannot be unread (SR11).
        table.undoneByGmOnly = true;
      }
      saveSheet(table, character, advanced);
    },
  }),
};
