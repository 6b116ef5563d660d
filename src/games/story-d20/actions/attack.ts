import { z } from 'zod/v4';
import { refuse } from '../../../common/refusal.ts';
import type { DiceByRole } from '../../../dice/dice.ts';
import { enteredDice } from '../../../dice/sources.ts';
import { guard, rollAttack, strike } from '../../../rules/story-d20/attack.ts';
import { type Attempt, rollAttempt } from '../../../rules/story-d20/check.ts';
import { hurt } from '../../../rules/story-d20/hit-points.ts';
import { applyWear } from '../../../rules/story-d20/items.ts';
import { action, itsPlayer, onlyGm } from '../../../table/actions/action.ts';
import { id } from '../../../table/actions/inputs.ts';
import { notYours, type Table } from '../../../table/actions/table.ts';
import { widened } from '../../../table/audience.ts';
import { controls, detailsOf, findCharacter, nameOf } from '../../../table/characters/character.ts';
import { shownSum } from '../../../table/feed/fact.ts';
import { only, say } from '../../../table/feed/phrase.ts';
import { askForRoll } from '../../../table/prompts/prompt.ts';
import { conflictOf, settle } from '../conflict.ts';
import { reasonFacts, shownRolled, wearFacts } from '../facts.ts';
import { remember } from '../habits.ts';
import { campaignNumbers, sheetOf } from '../records.ts';
import { approach, defence } from '../schemas.ts';
import { actingSheet, saveHitPoints, saveSheet } from '../sheets.ts';

const declared = z.strictObject({ character: id, target: id, ...approach });
const defended = declared.extend({
  defence: defence.optional().describe('For the GM, in place of the target’s standing defence.'),
});
const AMENDABLE = [...Object.keys(approach), 'defence'];

/** Who fights whom, with what. A defender may answer an attacker whom they cannot see, so `may` checks who knows of whom. */
function engage(table: Table, input: z.output<typeof declared>) {
  const attacker = findCharacter(table, input.character) ?? notYours();
  const target = findCharacter(table, input.target) ?? notYours();
  if (attacker.id === target.id) refuse('own-target', 'Pick someone else to attack.', 'target');
  const conflict = conflictOf(table, attacker) ?? conflictOf(table, target);
  table.audience = widened(attacker.audience, target.audience);
  const blow = strike(sheetOf(table, attacker), input, campaignNumbers(table).defaultDamage);
  const means = blow.means ? only(detailsOf(attacker), ` with ${blow.means}`) : '';
  return { attacker, target, conflict, blow, heading: say`${nameOf(attacker)} attacks ${nameOf(target)}${means}` };
}

type Engagement = ReturnType<typeof engage>;

function declare(table: Table, input: z.output<typeof declared>): Engagement {
  const engagement = engage(table, input);
  const { attacker } = engagement;
  actingSheet(table, attacker);
  const { proficiency, effects, item } = input;
  remember(table, attacker, proficiency, { proficiency, effects, item });
  return engagement;
}

/** A real die can be asked for only before any has fallen unseen, so a defender who answers rolls first. */
function defenceFirst(guarded: Attempt, dice: DiceByRole): DiceByRole {
  const faces = rollAttempt(guarded, dice('defence')).dice.flatMap((die) => die.faces);
  return (role) => (role === 'defence' ? enteredDice(faces, dice(role)) : dice(role));
}

function resolve(table: Table, { attacker, target, blow, heading }: Engagement, chosen?: z.output<typeof defence>) {
  const defender = sheetOf(table, target);
  const guarded = guard(defender, chosen);
  const dice = table.dice((role) => (role.startsWith('defence') ? target : attacker));
  const rolled = rollAttack(blow, guarded, controls(table.actor, attacker) ? dice : defenceFirst(guarded, dice));

  const verb = (chosen ?? defender.defence).style === 'dodge' ? 'tries to dodge' : 'tries to absorb it';
  const defends = only(detailsOf(target), guarded.item ? `${verb} with ${guarded.item.name}` : verb, 'defends');
  table.tell(
    { text: heading, roll: shownSum(rolled.attack, detailsOf(attacker)) },
    ...reasonFacts(attacker, blow.attempt),
    { text: say`${nameOf(target)} ${defends}`, roll: shownSum(rolled.defence, detailsOf(target)) },
    ...reasonFacts(target, guarded),
  );

  const worn = applyWear(defender, rolled.defenceWear);
  if (rolled.damage) {
    table.tell({
      text: `A hit: ${Math.max(0, rolled.damage.total)} damage`,
      tone: 'good',
      roll: shownRolled(rolled.damage, attacker),
    });
    saveHitPoints(table, target, hurt(worn, rolled.damage.total));
  } else {
    table.tell({ text: rolled.attack.total === rolled.defence.total ? 'A tie, so a miss' : 'A miss', tone: 'bad' });
    saveSheet(table, target, worn);
  }
  saveSheet(table, attacker, applyWear(sheetOf(table, attacker), rolled.attackWear));
  table.tell(...wearFacts(attacker, rolled.attackWear), ...wearFacts(target, rolled.defenceWear));
  return { hit: rolled.hit };
}

export const attackActions = {
  attack: action({
    summary: 'Rolls an attack against the target’s defence, and deals the damage of a hit.',
    input: defended,
    may(table, input) {
      table.character(input.target);
      return itsPlayer(table, input) ?? (input.defence && onlyGm(table, input));
    },
    amendable: AMENDABLE,
    run(table, input) {
      const engagement = declare(table, input);
      const result = resolve(table, engagement, input.defence);
      settle(table, engagement.conflict, engagement.attacker);
      return result;
    },
  }),

  'defence.ask': action({
    summary: 'Declares an attack, and asks the target’s player to choose and roll their own defence.',
    input: declared,
    may: onlyGm,
    run(table, input) {
      const { attacker, target, conflict, heading } = declare(table, input);
      table.tell({ text: heading }, { text: say`${nameOf(target)} must dodge or absorb`, tone: 'aside' });
      askForRoll(table, target, heading, { label: 'Defend', type: 'defence.roll', input, open: ['defence'] });
      settle(table, conflict, attacker);
    },
  }),

  'defence.roll': action({
    summary: 'Rolls an attack that `defence.ask` declared. Answering its prompt does this.',
    input: defended,
    may: onlyGm,
    amendable: AMENDABLE,
    run(table, input) {
      const engagement = engage(table, input);
      const result = resolve(table, engagement, input.defence);
      remember(table, engagement.target, input.defence?.proficiency);
      settle(table, engagement.conflict);
      return result;
    },
  }),
};
