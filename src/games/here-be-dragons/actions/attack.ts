import { z } from 'zod/v4';
import { findNamed } from '../../../common/names.ts';
import { refuse } from '../../../common/refusal.ts';
import {
  type ActionRoll,
  type Attempt,
  extraAttackers,
  type Fight,
  gangedUp,
  rollBlows,
  rollToHit,
  sideOf,
  whyNotUse,
  withStrikes,
} from '../../../rules/here-be-dragons/index.ts';
import { action, itsPlayer, onlyGm } from '../../../table/actions/action.ts';
import { name } from '../../../table/actions/inputs.ts';
import type { Table } from '../../../table/actions/table.ts';
import { type Character, detailsOf, nameOf } from '../../../table/characters/character.ts';
import { listedPhrases, say } from '../../../table/feed/phrase.ts';
import { askForRoll } from '../../../table/prompts/prompt.ts';
import { content } from '../content.ts';
import { fightOf, finishTurn, saveFight, spendOnTurn } from '../fights.ts';
import { anyAbility, defenceOf, fittingDefences } from '../lookups.ts';
import { attemptBy, boosts, detail, fumbleMark, modifiersOf, recordRoll, showToWitnesses } from '../rolling.ts';
import { anyFigure, type Figure, figureOf } from '../sheets.ts';
import { type AttackInput, attackDice, attackInput, type Defender, narrowed, settleBlow, weaponOf } from './blows.ts';

const GM_INPUTS = ['defence', 'defenceModifier', 'askDefence', 'retestOf'] as const;

function requireWeapon(table: Table, { character, sheet }: Figure, weapon: string | undefined): void {
  if (weapon === undefined || findNamed(sheet.gear, weapon)) return;
  const detail = `${character.name} has no ${content.require(table, 'gear', weapon, 'weapon').name}. Add it to the sheet first.`;
  table.enforce({ code: 'no-such-weapon', detail, field: 'weapon' }, detailsOf(character));
}

function defenderOf(table: Table, id: string, attempt: Attempt, input: AttackInput, fight?: Fight): Defender {
  if (id === input.character) refuse('same-character', 'Choose someone else to attack.', 'targets');
  const { character, sheet } = figureOf(table, id);
  const ability = defenceOf(table, sheet, attempt.ability, input.defence);
  const refusal = input.defence ? whyNotUse(sheet, ability) : undefined;
  table.enforce(refusal && { ...refusal, field: 'defence' }, detailsOf(character));
  const gang =
    input.gang ??
    (fight
      ? extraAttackers(fight.strikes, { attacker: input.character, side: sideOf(fight, input.character), target: id })
      : 0);
  return { id, character, sheet, ability, gang, modifiers: modifiersOf(sheet, { modifier: input.defenceModifier }) };
}

function askToDefend(
  table: Table,
  attacker: Character,
  attempt: Attempt,
  input: AttackInput,
  roll: ActionRoll,
  defender: Defender,
): void {
  const { total } = gangedUp(roll, defender.gang);
  const abilities = fittingDefences(table, attempt.ability).map((one) => one.name);
  const text = say`${nameOf(defender.character)} must defend against ${nameOf(attacker)} (${total})`;
  table.tell({ text, tone: 'aside' });
  askForRoll(table, defender.character, text, {
    label: 'Defend',
    type: 'defend',
    input: { attack: narrowed(input, defender), total },
    shown: { total, abilities, modifier: input.defenceModifier },
    open: ['ability', 'perks'],
  });
}

export const attackActions = {
  attack: action({
    summary: 'Attacks one target or several. In a fight it spends the Action.',
    input: attackInput,
    may: (table, input) =>
      GM_INPUTS.some((key) => input[key] !== undefined) ? onlyGm(table, input) : itsPlayer(table, input),
    amendable: ['ability', 'weapon', 'damageType', 'modifier', 'perks', 'gang', 'defence', 'defenceModifier'],
    run(table, input) {
      const attacker = figureOf(table, input.character);
      const { character } = attacker;
      const before = fightOf(table, character.id);
      const attempt = attemptBy(table, attacker, input);
      const fight = before && !input.retestOf ? spendOnTurn(table, before, character, 'Action') : before;
      requireWeapon(table, attacker, input.weapon);
      const weapon = weaponOf(table, attacker, input.weapon);
      const defenders = input.targets.map((id) => defenderOf(table, id, attempt, input, fight));
      showToWitnesses(table, [attacker, ...defenders]);

      const dice = attackDice(table, character, defenders);
      const roll = rollToHit(attempt, input.retestOf ?? defenders.length, dice);
      // One card shows one attack roll, so it has the bonus for ganging up that holds against every target.
      const shown = gangedUp(roll, Math.min(...defenders.map(({ gang = 0 }) => gang)));
      const whom = listedPhrases(defenders.map((one) => nameOf(one.character)));
      const how = detail(character, ` with ${weapon?.name ?? attempt.ability.name}`);
      table.tell({
        text: say`${input.retestOf ? 'Re-test: ' : ''}${nameOf(character)} attacks ${whom}${how}${fumbleMark(character, roll)}`,
        roll: recordRoll(table, character, attempt.ability, shown),
      });

      const isAsked = (one: Defender) => input.askDefence && !roll.fumble && one.character.seat !== null;
      const targets = defenders.filter((one) => !isAsked(one));
      const blows = rollBlows({ ...attempt, weapon, damageType: input.damageType, targets }, roll, dice);
      for (const blow of blows) {
        settleBlow(
          table,
          character,
          input,
          blow,
          blow.attack.total === shown.total ? '' : ` against a gang’s ${blow.attack.total}`,
        );
      }
      for (const defender of defenders.filter(isAsked)) askToDefend(table, character, attempt, input, roll, defender);

      if (fight) {
        const struck = withStrikes(fight, character.id, input.targets);
        if (input.endTurn) finishTurn(table, struck, character.id);
        else saveFight(table, struck);
      }
      return {
        total: shown.total,
        targets: blows.map(({ target, outcome, damage }) => ({
          target: target.id,
          hit: outcome === 'win',
          outcome,
          damage: damage?.total,
        })),
      };
    },
  }),

  defend: action({
    summary:
      'Rolls the defence against an attack that was sent with `askDefence`. Players reach it through their prompt.',
    input: z.strictObject({ attack: attackInput, total: z.int(), ability: name.optional(), perks: boosts.perks }),
    may: onlyGm,
    amendable: ['ability', 'perks'],
    run(table, { attack: input, total, perks, ...chosen }) {
      const attacker = anyFigure(table, input.character);
      const attempt = { sheet: attacker.sheet, ability: anyAbility(table, input.ability) };
      const { character, sheet } = figureOf(table, input.targets[0] ?? '');
      const ability = defenceOf(table, sheet, attempt.ability, chosen.ability ?? input.defence, 'ability');
      table.enforce(whyNotUse(sheet, ability), detailsOf(character));
      const modifiers = modifiersOf(sheet, { perks, modifier: input.defenceModifier });
      const targets = [{ id: character.id, character, sheet, ability, modifiers }];
      const attack = {
        ...attempt,
        weapon: weaponOf(table, attacker, input.weapon),
        damageType: input.damageType,
        targets,
      };
      const roll = { dice: [], terms: [], total, fumble: false };
      const [blow] = rollBlows(attack, roll, attackDice(table, attacker.character, targets));
      if (!blow) return;
      showToWitnesses(table, targets);
      settleBlow(table, attacker.character, input, blow, say` against ${nameOf(attacker.character)} (${total})`);
      return { total: blow.defence.total, success: blow.outcome !== 'win', fumble: blow.defence.fumble };
    },
  }),
};
