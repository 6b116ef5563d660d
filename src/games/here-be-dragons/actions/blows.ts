import { z } from 'zod/v4';
import { findNamed } from '../../../common/names.ts';
import type { DiceByRole } from '../../../dice/dice.ts';
import { type Blow, type Gear, maxHealth, type Target } from '../../../rules/here-be-dragons/index.ts';
import { ids, name, wholeNumber } from '../../../table/actions/inputs.ts';
import type { Table } from '../../../table/actions/table.ts';
import { type Character, detailsOf, nameOf } from '../../../table/characters/character.ts';
import { shownSum } from '../../../table/feed/fact.ts';
import { type Phrase, say } from '../../../table/feed/phrase.ts';
import { addTodo } from '../../../table/prompts/prompt.ts';
import { content } from '../content.ts';
import { detail, fumbleMark, recordRoll, roller } from '../rolling.ts';
import { MOST_FIGHTERS, MOST_TARGETS, modifier, targetCount } from '../schemas.ts';
import { type Figure, saveSheet } from '../sheets.ts';

export const attackInput = z.strictObject({
  ...roller,
  targets: ids(MOST_TARGETS).min(1),
  weapon: name.optional(),
  damageType: name.optional().describe('The weapon’s, if left out.'),
  gang: wholeNumber(0, MOST_FIGHTERS)
    .optional()
    .describe('Extra attackers: by default, allies who attacked the target this round.'),
  endTurn: z.boolean().optional(),
  defence: name.optional().describe('For the GM: the Ability that the targets defend with.'),
  defenceModifier: modifier.optional().describe('For the GM.'),
  askDefence: z.boolean().optional().describe('For the GM: players choose and roll their own defence.'),
  retestOf: targetCount
    .optional()
    .describe('For the GM: rolls again a drawn attack on this many targets, and spends no Action.'),
});

export type AttackInput = z.output<typeof attackInput>;

export type Defender = Figure & Target;

/** The attacker's own weapon of that name, else the campaign's. */
export function weaponOf(table: Table, { sheet }: Figure, weapon: string | undefined): Gear | undefined {
  return weapon === undefined ? undefined : (findNamed(sheet.gear, weapon) ?? content.find(table, 'gear', weapon));
}

/** Defence dice are their target's, and the rest are the attacker's. */
export function attackDice(table: Table, attacker: Character, defenders: readonly Defender[]): DiceByRole {
  const byRole = new Map(defenders.map(({ id, character }) => [`defence:${id}`, character]));
  return table.dice((role) => byRole.get(role) ?? attacker);
}

/** The same attack on one of its targets alone, with the penalty and the bonus that it had. */
export function narrowed(input: AttackInput, { id, gang = input.gang }: Defender): AttackInput {
  const { endTurn: _ended, askDefence: _asked, ...kept } = input;
  return { ...kept, targets: [id], gang, retestOf: input.retestOf ?? input.targets.length };
}

const OUTCOMES = { win: 'but is hit', draw: 'and draws, so is not hit', lose: 'and is not hit' } as const;

/** Tells how one target fared, and saves what it did to them. */
export function settleBlow(
  table: Table,
  attacker: Character,
  input: AttackInput,
  blow: Blow<Defender>,
  aside: Phrase = '',
): void {
  const { target, defence, outcome, health } = blow;
  const { character, ability, sheet } = target;
  const { audience } = character;
  table.tell({
    text: say`${nameOf(character)} defends${detail(character, ` with ${ability.name}`)}${fumbleMark(character, defence)}${aside}, ${OUTCOMES[outcome]}`,
    roll: recordRoll(table, character, ability, defence),
    tone: outcome === 'win' ? 'good' : 'bad',
    audience,
  });
  if (blow.damage) table.tell({ text: wound(blow), roll: shownSum(blow.damage, detailsOf(attacker)), audience });
  if (health !== sheet.health) {
    saveSheet(table, character, { ...sheet, health });
    if (health === 0) table.tell({ text: say`${nameOf(character)} is out`, tone: 'grave', audience });
  }
  if (outcome === 'draw') {
    const retest = { label: 'Re-test', type: 'attack', input: narrowed(input, target) };
    const text = `${attacker.name}’s attack on ${character.name} drew. It misses, unless you grant a re-test.`;
    addTodo(table, `draw:${table.id}:${character.id}`, text, [retest]);
  }
}

/** "Damage to Slug: 4 after Light armour, leaving 6 of 10 Health" */
function wound({ target: { character, sheet }, damage, taken, health }: Blow<Defender>): Phrase {
  const stoppedBy = taken?.terms.slice(damage?.terms.length).map(({ label }) => label) ?? [];
  const reduced = stoppedBy.length > 0 ? `: ${taken?.total} after ${stoppedBy.join(' and ')}` : '';
  return say`Damage to ${nameOf(character)}${detail(character, `${reduced}, leaving ${health} of ${maxHealth(sheet)} Health`)}`;
}
