import { z } from 'zod/v4';
import { refuse } from '../../common/refusal.ts';
import { listed } from '../../common/words.ts';
import { action, anySeat, itsPlayer, onlyGm } from '../actions/action.ts';
import { id, ids, name, seats } from '../actions/inputs.ts';
import { notYours, type Table } from '../actions/table.ts';
import { GM_ONLY, seatsOnly } from '../audience.ts';
import { listedPhrases, say } from '../feed/phrase.ts';
import { LIMITS } from '../limits.ts';
import { seatNamed } from '../seats/actions.ts';
import { whyNotAnotherCharacter } from './casting.ts';
import { CHARACTER, type Character, CONDITIONS, detailsOf, nameOf } from './character.ts';

function npcsAmong(table: Table, chosen: readonly string[]): Character[] {
  const all = chosen.map((which) => table.character(which));
  const hero = all.find(({ npc }) => !npc);
  return hero ? refuse('not-npc', `That is only for NPCs, and ${hero.name} is not one.`, 'characters') : all;
}

export const characterActions = {
  'character.claim': action({
    summary: 'Takes a player character that nobody plays.',
    input: z.strictObject({ character: id }),
    outsideUndo: true,
    may: anySeat,
    run(table, input) {
      const character = table.character(input.character);
      const seat = seatNamed(table, undefined);
      if (character.npc || character.retired) notYours();
      if (character.seat) refuse('already-claimed', `Someone already plays ${character.name}. Pick another.`);
      table.enforce(whyNotAnotherCharacter(table, seat.id));
      table.put(CHARACTER, { ...character, seat: seat.id });
      table.tell({ text: `${seat.name} plays ${character.name}.`, tone: 'aside' });
    },
  }),

  'character.assign': action({
    summary: 'Hands a player character to another seat, or to none. What it has heard and read goes with it.',
    input: z.strictObject({ character: id, seat: id.nullable() }),
    outsideUndo: true,
    may: onlyGm,
    run(table, input) {
      const character = table.character(input.character);
      if (character.npc) refuse('is-npc', `${character.name} is an NPC, and NPCs stay with the GM.`, 'character');
      const seat = input.seat === null ? undefined : seatNamed(table, input.seat);
      table.put(CHARACTER, { ...character, seat: seat?.id ?? null });
      table.tell({
        text: seat ? `${seat.name} now plays ${character.name}.` : `${character.name} is free to claim.`,
        tone: 'aside',
      });
    },
  }),

  'character.update': action({
    summary: 'Changes a character’s name or portrait.',
    input: z.strictObject({ character: id, name: name.optional(), portrait: id.nullable().optional() }),
    outsideUndo: true,
    may: itsPlayer,
    run(table, { character: which, ...changes }) {
      const before = table.character(which);
      const after = { ...before, ...changes };
      table.put(CHARACTER, after);
      table.audience = detailsOf(before);
      if (after.name !== before.name)
        table.tell({ text: `${before.name} is now called ${after.name}.`, tone: 'aside' });
    },
  }),

  'character.retire': action({
    summary: 'Takes a character out of play or, with `retired: false`, brings it back. Its sheet is kept.',
    input: z.strictObject({ character: id, retired: z.boolean().default(true) }),
    outsideUndo: true,
    may: onlyGm,
    run(table, input) {
      const character = table.character(input.character);
      table.put(CHARACTER, { ...character, retired: input.retired });
      table.audience = detailsOf(character);
      table.tell({ text: `${character.name} ${input.retired ? 'leaves' : 'returns to'} the story.`, tone: 'aside' });
    },
  }),

  'npc.retire': action({
    summary: 'Takes some NPCs out of play at once.',
    input: z.strictObject({ characters: ids(LIMITS.characters).min(1) }),
    outsideUndo: true,
    may: onlyGm,
    run(table, input) {
      const npcs = npcsAmong(table, input.characters);
      for (const npc of npcs) table.put(CHARACTER, { ...npc, retired: true });
      table.audience = GM_ONLY;
      table.tell({ text: `Retired: ${listed(npcs.map((npc) => npc.name))}.`, tone: 'aside' });
    },
  }),

  'npc.reveal': action({
    summary: 'Sets which seats know of some NPCs.',
    input: z.strictObject({ characters: ids(LIMITS.characters).min(1), seats: seats.default('all') }),
    outsideUndo: true,
    may: onlyGm,
    run(table, input) {
      const audience = seatsOnly(input.seats);
      const npcs = npcsAmong(table, input.characters).map((npc) => ({ ...npc, audience }));
      for (const npc of npcs) table.put(CHARACTER, npc);
      const [one, many] = audience?.length === 0 ? ['is hidden', 'are hidden'] : ['appears', 'appear'];
      table.audience = audience;
      table.tell({ text: say`${listedPhrases(npcs.map(nameOf))} ${npcs.length === 1 ? one : many}.` });
    },
  }),

  'conditions.set': action({
    summary: 'Sets a character’s conditions, in free text. They carry no rules.',
    input: z.strictObject({ character: id, conditions: z.array(name).max(LIMITS.conditions) }),
    may: itsPlayer,
    run(table, input) {
      const character = table.character(input.character);
      const names = [...new Set(input.conditions)];
      table.put(CONDITIONS, { id: character.id, names });
      table.audience = detailsOf(character);
      table.tell({ text: `${character.name}’s conditions: ${listed(names) || 'none'}.`, tone: 'aside' });
    },
  }),
};
