import { z } from 'zod/v4';
import { listed } from '../../../common/words.ts';
import { newSheet, whyNotCreate } from '../../../rules/story-d20/creation.ts';
import { carriesNumbers, effectInBrief } from '../../../rules/story-d20/features.ts';
import type { Feature } from '../../../rules/story-d20/sheet.ts';
import { action, anySeat, onlyGm } from '../../../table/actions/action.ts';
import { name, wholeNumber } from '../../../table/actions/inputs.ts';
import type { Table } from '../../../table/actions/table.ts';
import { GM_ONLY } from '../../../table/audience.ts';
import { addPlayerCharacter } from '../../../table/characters/casting.ts';
import type { Character } from '../../../table/characters/character.ts';
import { addNpcs } from '../../../table/characters/npc-group.ts';
import { addTodo } from '../../../table/prompts/prompt.ts';
import { remember } from '../habits.ts';
import { type LookUp, outfit, sheetFrom } from '../outfit.ts';
import { campaignNumbers } from '../records.ts';
import { feature, MOST, namedDefence, namedOr, prose } from '../schemas.ts';
import { content, outline } from '../sections.ts';
import { addSheet } from '../sheets.ts';

/** "Oaken Heart (Bark: +2 hit points)" */
function featureInWords({ name, effects }: Feature): string {
  return `${name} (${effects.map((effect) => `${effect.name}: ${effectInBrief(effect)}`).join('; ')})`;
}

/** A player may write features of their own, but the GM should see any numbers in them. */
function askGmToLookOver(table: Table, { name }: Character, features: readonly (string | Feature)[]): void {
  const numerical = features.flatMap((one) =>
    typeof one !== 'string' && carriesNumbers(one) ? featureInWords(one) : [],
  );
  if (numerical.length === 0) return;
  addTodo(table, `features:${table.id}`, `Look over the numbers that ${name}’s player wrote in ${listed(numerical)}.`);
}

export const creationActions = {
  'character.create': action({
    summary: 'Makes a player character. One that the GM makes waits to be claimed.',
    input: z.strictObject({
      name,
      background: prose,
      languages: z.array(name).max(MOST.languages),
      features: z.array(namedOr(feature)).max(MOST.features).default([]),
      items: z.array(name).max(MOST.items).default([]),
      defence: namedDefence.optional(),
    }),
    may: anySeat,
    run(table, input) {
      const numbers = campaignNumbers(table);
      const choices = {
        background: input.background,
        languages: input.languages.map((language) => content.require(table, 'languages', language, 'languages').name),
        features: input.features.map((one) =>
          typeof one === 'string' ? content.require(table, 'features', one, 'features') : one,
        ),
      };
      table.enforce(whyNotCreate(choices, numbers));
      if (input.items.length > numbers.maxItems) {
        table.enforce({
          code: 'encumbered',
          detail: `A new character carries at most ${numbers.maxItems} items.`,
          field: 'items',
        });
      }
      const items = input.items.map((item) => content.offered(table, 'items', item) ?? { name: item });
      const character = addPlayerCharacter(table, input.name);
      addSheet(
        table,
        character,
        outfit(newSheet(choices, numbers), items, input.defence, () => table.newId()),
      );
      remember(table, character, input.defence?.proficiency);
      table.tell({
        text: `${character.name} ${table.actor.gm ? 'is ready to be claimed' : 'joins the story'}.`,
        tone: 'aside',
      });

      if (!table.actor.gm) askGmToLookOver(table, character, input.features);
      // Otherwise a player could read all that is in one language, take the character back and try another (SR11).
      table.undoneByGmOnly = choices.languages.length > 0;
      return { character: character.id };
    },
  }),

  'npc.create': action({
    summary: 'Makes an NPC, or `count` of them. What is given takes the place of what `template` has.',
    input: outline.extend({
      template: name.optional(),
      count: wholeNumber(1, 100).default(1),
      hidden: z.boolean().optional(),
    }),
    may: onlyGm,
    run(table, { template, count, hidden, ...given }) {
      const whole = { ...(template && content.require(table, 'npcs', template, 'template')), ...given };
      const lookUp: LookUp = (section, wanted) => content.require(table, section, wanted, section);
      const sheet = () => sheetFrom(whole, campaignNumbers(table), lookUp, () => table.newId());
      const npcs = addNpcs(table, given.name, count, hidden);
      for (const npc of npcs) {
        addSheet(table, npc, sheet());
        if (whole.trained) remember(table, npc, whole.trained, { proficiency: whole.trained });
      }
      if (hidden) table.audience = GM_ONLY;
      const names = count > 3 ? `${npcs[0]?.name} to ${npcs.at(-1)?.name}` : listed(npcs.map((npc) => npc.name));
      table.tell({
        text: hidden ? `Hidden for now: ${names}.` : `${names} ${count > 1 ? 'appear' : 'appears'}.`,
        tone: 'aside',
      });
      return { character: npcs[0]?.id, characters: npcs.map(({ id }) => id) };
    },
  }),
};
