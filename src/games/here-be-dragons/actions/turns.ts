import { z } from 'zod/v4';
import { refuse } from '../../../common/refusal.ts';
import { whyNotAct, whyNotTheirTurn } from '../../../rules/here-be-dragons/index.ts';
import { action, anySeat, check, itsPlayer } from '../../../table/actions/action.ts';
import { id, line } from '../../../table/actions/inputs.ts';
import type { Table } from '../../../table/actions/table.ts';
import { type Character, controls, detailsOf, findCharacter } from '../../../table/characters/character.ts';
import { currentFight } from '../../../table/scenes/fights.ts';
import { fightWith, finishTurn, saveFight, spendOnTurn, standing, upIn } from '../fights.ts';
import { FIGHT } from '../records.ts';
import { figureOf } from '../sheets.ts';

/** The first of those who are up that the actor plays. */
function actorsFighter(table: Table): Character {
  const up = upIn(table, standing(table, currentFight(table, FIGHT))).flatMap((one) => findCharacter(table, one) ?? []);
  const detail = table.actor.gm ? 'Nobody can take a turn. End the fight, or heal someone.' : 'It is not your turn.';
  return up.find((character) => controls(table.actor, character)) ?? refuse('not-your-turn', detail);
}

export const turnActions = {
  'turn.end': action({
    summary: 'Ends the turn of whoever is up. The GM may name any fighter, to skip them this round.',
    input: z.strictObject({ character: id.optional() }),
    // With no character named, it ends only a turn of the actor's own.
    may: (table, { character }) => (character ? itsPlayer(table, { character }) : anySeat(table, {})),
    run(table, input) {
      const character = input.character ? table.character(input.character) : actorsFighter(table);
      const fight = fightWith(table, character);
      const early = whyNotTheirTurn(upIn(table, fight), character.id, character.name);
      if (!table.actor.gm) check(early);
      // A second tap, or one that crossed another's, must not cost the next fighter anything.
      if (fight.done.includes(character.id)) refuse('turn-over', `${character.name}’s turn is over already.`);
      const text = early ? `${character.name} is skipped this round.` : `${character.name}’s turn ends.`;
      table.tell({ text, tone: 'aside', audience: character.audience });
      finishTurn(table, fight, character.id);
    },
  }),

  'turn.move': action({
    summary: 'Spends this round’s Move (H11).',
    input: z.strictObject({ character: id, to: line.optional() }),
    may: itsPlayer,
    run(table, input) {
      const { character, sheet } = figureOf(table, input.character);
      const fight = fightWith(table, character);
      table.enforce(whyNotAct(sheet, character.name), detailsOf(character));
      saveFight(table, spendOnTurn(table, fight, character, 'Move'));
      table.audience = character.audience;
      table.tell({ text: `${character.name} moves${input.to ? `: ${input.to}` : '.'}`, tone: 'aside' });
    },
  }),
};
