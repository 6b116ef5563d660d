import { z } from 'zod/v4';
import { HEALING_DIFFICULTY, maxHealth, rollHealing } from '../../../rules/here-be-dragons/index.ts';
import { action, itsPlayer, onlyGm } from '../../../table/actions/action.ts';
import { id } from '../../../table/actions/inputs.ts';
import { detailsOf, nameOf } from '../../../table/characters/character.ts';
import { shownSum } from '../../../table/feed/fact.ts';
import { say } from '../../../table/feed/phrase.ts';
import { fightOf, finishTurn, saveFight, spendOnTurn } from '../fights.ts';
import { attemptBy, detail, fumbleMark, recordRoll, roller, showToWitnesses } from '../rolling.ts';
import { difficulty } from '../schemas.ts';
import { figureOf, saveSheet } from '../sheets.ts';
import { opponentOf, opposition } from './checks.ts';

export const healingActions = {
  heal: action({
    summary:
      'Rolls to restore Health, against 10 unless a difficulty or an opponent is given. In a fight it spends the Action.',
    input: z.strictObject({
      ...roller,
      target: id,
      difficulty: difficulty.optional(),
      against: opposition.optional(),
      endTurn: z.boolean().optional(),
    }),
    may: (table, input) =>
      ((input.difficulty ?? HEALING_DIFFICULTY) < HEALING_DIFFICULTY ? onlyGm : itsPlayer)(table, input),
    amendable: ['ability', 'difficulty', 'modifier', 'perks'],
    run(table, { difficulty = HEALING_DIFFICULTY, ...input }) {
      const healer = figureOf(table, input.character);
      const patient = figureOf(table, input.target);
      const { character } = healer;
      const before = fightOf(table, character.id);
      const attempt = attemptBy(table, healer, input);
      const fight = before && spendOnTurn(table, before, character, 'Action');
      const opponent = input.against && opponentOf(table, input.against, attempt);
      showToWitnesses(table, [healer, patient]);

      const dice = table.dice((role) => (role === 'opposed roll' ? opponent?.character : character));
      const { roll, opposition, success, amount, health } = rollHealing(
        { ...attempt, patient: patient.sheet, difficulty, opponent },
        dice,
      );
      const whom = patient.character.id === character.id ? 'their own wounds' : nameOf(patient.character);
      const how = detail(character, ` with ${attempt.ability.name}${opponent ? '' : `, against ${difficulty}`}`);
      table.tell({
        text: say`${nameOf(character)} tends ${whom}${how}${fumbleMark(character, roll)}`,
        roll: recordRoll(table, character, attempt.ability, roll),
      });
      if (opponent && opposition) {
        const shown = recordRoll(table, opponent.character, opponent.ability, opposition);
        table.tell({
          text: say`${nameOf(opponent.character)} opposes${fumbleMark(opponent.character, opposition)}`,
          roll: shown,
        });
      }
      if (amount) {
        saveSheet(table, patient.character, { ...patient.sheet, health });
        const now = detail(patient.character, `, to ${health} of ${maxHealth(patient.sheet)} Health`);
        table.tell({
          text: say`${nameOf(patient.character)} recovers${now}`,
          roll: shownSum(amount, detailsOf(character)),
          tone: 'good',
        });
      } else table.tell({ text: 'It does not help', tone: 'bad' });

      if (fight && input.endTurn) finishTurn(table, fight, character.id);
      else if (fight) saveFight(table, fight);
      return { success, total: roll.total, restored: amount?.total ?? 0 };
    },
  }),
};
