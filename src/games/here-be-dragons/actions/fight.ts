import { z } from 'zod/v4';
import { refuse } from '../../../common/refusal.ts';
import {
  afterFight,
  type Fighter,
  joinFight,
  leaveFight,
  REACTIONS,
  reorder,
  rollInitiative,
  startFight,
} from '../../../rules/here-be-dragons/index.ts';
import { action, onlyGm } from '../../../table/actions/action.ts';
import { id, ids, name, wholeNumber } from '../../../table/actions/inputs.ts';
import type { Table } from '../../../table/actions/table.ts';
import { detailsOf, nameOf } from '../../../table/characters/character.ts';
import { shownSum } from '../../../table/feed/fact.ts';
import { say } from '../../../table/feed/phrase.ts';
import { bringOn, reveal } from '../../../table/scenes/entrants.ts';
import { currentFight } from '../../../table/scenes/fights.ts';
import { fightWith, isIn, saveFight, standing } from '../fights.ts';
import { FIGHT } from '../records.ts';
import { tick } from '../rolling.ts';
import { MOST_FIGHTERS } from '../schemas.ts';
import { figureOf, noteFallenParty, saveSheet, sheetOf } from '../sheets.ts';

const entrants = z.strictObject({
  fighters: ids(MOST_FIGHTERS).min(1),
  sides: z
    .record(id, name)
    .optional()
    .describe('Sides by fighter. Otherwise player characters are one and NPCs the other.'),
  reveal,
});

/** Rolls initiative for each, as listed, and tells it from highest to lowest. */
function rollIn(table: Table, { sides = {}, ...input }: z.output<typeof entrants>, caption: string): Fighter[] {
  const fights = table.list(FIGHT);
  const figures = bringOn(table, input).map((character) => ({ character, sheet: sheetOf(table, character.id) }));
  const busy = figures.find(({ character }) => fights.some((fight) => isIn(fight, character.id)));
  if (busy) refuse('already-fighting', `${busy.character.name} is in a fight already.`, 'fighters');
  const rolled = figures.map(({ character, sheet }) => {
    const entrant = { id: character.id, sheet, player: !character.npc, side: sides[character.id] };
    tick(table, character, REACTIONS);
    return { character, ...rollInitiative(entrant, table.dice(character)(`initiative:${character.id}`)) };
  });
  for (const { character, roll } of rolled.toSorted((one, other) => other.roll.total - one.roll.total)) {
    table.tell({
      text: say`${nameOf(character)}${caption}`,
      roll: shownSum(roll, detailsOf(character)),
      audience: character.audience,
    });
  }
  return rolled.map(({ fighter }) => fighter);
}

/** The fighter whom a GM's change is about. Only those who know of them are told of it. */
function subjectOf(table: Table, fighter: string) {
  const character = table.character(fighter);
  table.audience = character.audience;
  return { name: character.name, fight: fightWith(table, character) };
}

export const fightActions = {
  'fight.start': action({
    summary: 'Rolls initiative and starts a fight in the scene.',
    input: entrants,
    may: onlyGm,
    run(table, input) {
      if (table.get(FIGHT, table.scene.id))
        refuse('fight-under-way', 'This scene has a fight. End it, or bring them into it.');
      table.tell({ text: 'A fight begins' });
      saveFight(table, startFight(rollIn(table, input, '’s initiative')));
    },
  }),

  'fight.join': action({
    summary: 'Late arrivals roll initiative and slot in (HR3).',
    input: entrants,
    may: onlyGm,
    run(table, input) {
      const fight = standing(table, currentFight(table, FIGHT));
      if (fight.order.length + input.fighters.length > MOST_FIGHTERS) {
        refuse('fight-full', `A fight takes at most ${MOST_FIGHTERS} fighters.`, 'fighters');
      }
      saveFight(table, rollIn(table, input, ' joins the fight').reduce(joinFight, fight));
    },
  }),

  'fight.leave': action({
    summary: 'Takes someone out of the order, such as a foe who flees.',
    input: z.strictObject({ character: id }),
    may: onlyGm,
    run(table, { character }) {
      const { name, fight } = subjectOf(table, character);
      saveFight(table, leaveFight(fight, character));
      table.tell({ text: `${name} leaves the fight.`, tone: 'aside' });
    },
  }),

  'fight.reorder': action({
    summary: 'Moves a fighter to a `place` in the order, counted from 1.',
    input: z.strictObject({ character: id, place: wholeNumber(1, MOST_FIGHTERS) }),
    may: onlyGm,
    run(table, { character, place }) {
      const { name, fight } = subjectOf(table, character);
      saveFight(table, reorder(fight, character, place - 1));
      table.tell({ text: `The GM moves ${name} in the order.`, tone: 'aside' });
    },
  }),

  'fight.side': action({
    summary: 'Puts a fighter on another side, which decides who gangs up (HR7).',
    input: z.strictObject({ character: id, side: name }),
    may: onlyGm,
    run(table, { character, side }) {
      const { name, fight } = subjectOf(table, character);
      saveFight(table, { ...fight, order: fight.order.map((one) => (one.id === character ? { ...one, side } : one)) });
      table.tell({ text: `${name} now fights for the side “${side}”.`, tone: 'aside' });
    },
  }),

  'fight.end': action({
    summary: 'Ends the fight. Named characters who are out come round at 1 Health.',
    input: z.strictObject({}),
    may: onlyGm,
    run(table) {
      const { id, order } = currentFight(table, FIGHT);
      noteFallenParty(
        table,
        order.filter(({ player }) => player),
      );
      table.tell({ text: 'The fight is over' });
      for (const { character, sheet } of order.map((fighter) => figureOf(table, fighter.id))) {
        const recovered = afterFight(sheet);
        if (recovered === sheet) continue;
        saveSheet(table, character, recovered);
        table.tell({ text: `${character.name} comes round.`, tone: 'aside', audience: character.audience });
      }
      table.remove(FIGHT, id);
    },
  }),
};
