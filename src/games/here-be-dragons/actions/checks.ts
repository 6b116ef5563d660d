import { z } from 'zod/v4';
import { refuse } from '../../../common/refusal.ts';
import { type Attempt, contest, rollAction, succeeds, whyNotUse } from '../../../rules/here-be-dragons/index.ts';
import { action, itsPlayer, onlyGm, type Result } from '../../../table/actions/action.ts';
import { id, line, name, secret } from '../../../table/actions/inputs.ts';
import type { Table } from '../../../table/actions/table.ts';
import { validate } from '../../../table/actions/validate.ts';
import { detailsOf, nameOf } from '../../../table/characters/character.ts';
import type { Fact } from '../../../table/feed/fact.ts';
import { gmOnly, type Phrase, say } from '../../../table/feed/phrase.ts';
import { addTodo } from '../../../table/prompts/prompt.ts';
import { content } from '../content.ts';
import { defenceOf } from '../lookups.ts';
import { attemptBy, detail, fumbleMark, modifiersOf, recordRoll, roller, showToWitnesses } from '../rolling.ts';
import { difficulty, modifier } from '../schemas.ts';
import { type Figure, figureOf } from '../sheets.ts';

export const opposition = z.strictObject({
  character: id,
  ability: name.optional().describe('Their best defence, if left out.'),
  modifier: modifier.optional(),
});

/** Readies the other side of an opposed roll. A refusal must not tell a player what an NPC's sheet lacks. */
export function opponentOf(table: Table, against: z.output<typeof opposition>, attempt: Attempt): Figure & Attempt {
  const { character, sheet } = figureOf(table, against.character);
  if (against.modifier && !table.actor.gm)
    refuse('gm-only', 'Only the GM can give the other side a modifier.', 'against');
  const isOpen = table.actor.gm || !character.npc;
  const named =
    against.ability && !isOpen ? content.require(table, 'abilities', against.ability, 'against').name : against.ability;
  const ability = defenceOf(table, sheet, attempt.ability, named, 'against');
  const refusal = isOpen ? whyNotUse(sheet, ability) : undefined;
  table.enforce(refusal && { ...refusal, field: 'against' }, detailsOf(character));
  return { character, sheet, ability, modifiers: modifiersOf(sheet, against) };
}

const checkInput = z.strictObject({
  ...roller,
  difficulty: difficulty.optional(),
  hideDifficulty: z.boolean().optional(),
  reason: line.optional().describe('What the roll is for.'),
  secret,
});

function verdict(success: boolean | null, target: Phrase): Fact {
  return { text: say`${success ? 'Success' : 'Failure'}${target}`, tone: success ? 'good' : 'bad' };
}

export function describeCall(table: Table, check: Result): string {
  const { ability, reason } = validate(checkInput, check);
  return content.require(table, 'abilities', ability, 'ability').name + (reason ? ` (${reason})` : '');
}

const contestInput = z.strictObject({
  ...roller,
  against: opposition,
  retest: z.boolean().optional().describe('For the GM: this rolls a drawn contest again (H8).'),
  secret,
});

export const checkActions = {
  check: action({
    summary: 'Rolls 2d10 + an Ability. With no difficulty, `success` is null and the GM judges the total.',
    input: checkInput,
    may: itsPlayer,
    amendable: ['ability', 'difficulty', 'modifier', 'perks'],
    run(table, input) {
      const figure = figureOf(table, input.character);
      const { character } = figure;
      const attempt = attemptBy(table, figure, input);
      table.audience = character.audience;
      table.keepSecret(input.secret);
      const roll = rollAction(attempt, table.dice(character)('roll'));
      const success = succeeds(roll, input.difficulty);
      const what = detail(character, ` ${attempt.ability.name}${input.reason ? ` (${input.reason})` : ''}`);
      table.tell({
        text: say`${nameOf(character)} rolls${what}`,
        roll: recordRoll(table, character, attempt.ability, roll),
      });
      const target = input.difficulty === undefined ? '' : ` against ${input.difficulty}`;
      const shownTarget = input.hideDifficulty ? gmOnly(target) : detail(character, target);
      if (roll.fumble && !character.npc) table.tell({ text: 'Fumble! Something goes wrong.', tone: 'grave' });
      else if (input.difficulty !== undefined) table.tell(verdict(success, [shownTarget, fumbleMark(character, roll)]));
      return { total: roll.total, success, fumble: roll.fumble };
    },
  }),

  contest: action({
    summary: 'Makes an opposed roll. A draw leaves the GM the offer of a re-test.',
    input: contestInput,
    may: (table, input) => (input.retest ? onlyGm(table, input) : itsPlayer(table, input)),
    amendable: ['ability', 'modifier', 'perks', 'against'],
    run(table, input) {
      if (input.against.character === input.character)
        refuse('same-character', 'Choose someone else to oppose.', 'against');
      const figure = figureOf(table, input.character);
      const attempt = attemptBy(table, figure, input);
      const opponent = opponentOf(table, input.against, attempt);
      const [one, other] = [figure.character, opponent.character];
      showToWitnesses(table, [figure, opponent]);
      table.keepSecret(input.secret);
      const { roll, opposition, outcome } = contest(
        attempt,
        opponent,
        table.dice((role) => (role === 'roll' ? one : other)),
      );
      const winner = outcome === 'win' ? one : other;
      table.tell(
        {
          text: say`${input.retest ? 'Re-test: ' : ''}${nameOf(one)} rolls${detail(one, ` ${attempt.ability.name}`)}${fumbleMark(one, roll)}`,
          roll: recordRoll(table, one, attempt.ability, roll),
        },
        {
          text: say`${nameOf(other)} opposes${detail(other, ` with ${opponent.ability.name}`)}${fumbleMark(other, opposition)}`,
          roll: recordRoll(table, other, opponent.ability, opposition),
        },
        outcome === 'draw'
          ? { text: 'A draw' }
          : { text: say`${nameOf(winner)} wins`, tone: outcome === 'win' ? 'good' : 'bad' },
      );
      if (outcome === 'draw') {
        const retest = { label: 'Re-test', type: 'contest', input: { ...input, retest: true } };
        addTodo(table, `draw:${table.id}`, `${one.name} and ${other.name} drew. Let it stand, or roll again.`, [
          retest,
        ]);
      }
      return { outcome, total: roll.total, against: opposition.total };
    },
  }),
};
