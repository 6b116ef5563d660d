import type { z } from 'zod/v4';
import { fold } from '../../common/names.ts';
import type { Term } from '../../dice/dice.ts';
import {
  type Ability,
  type ActionRoll,
  type Attempt,
  perkTerms,
  type Sheet,
  whyNotAct,
  whyNotUse,
} from '../../rules/here-be-dragons/index.ts';
import { id, name } from '../../table/actions/inputs.ts';
import type { Table } from '../../table/actions/table.ts';
import { type Audience, EVERYONE, GM_ONLY, sceneKey, widened } from '../../table/audience.ts';
import { type Character, detailsOf } from '../../table/characters/character.ts';
import { type Fact, shownSum } from '../../table/feed/fact.ts';
import { only, type Phrase } from '../../table/feed/phrase.ts';
import { addTodo } from '../../table/prompts/prompt.ts';
import { abilityOf, oneHeld } from './lookups.ts';
import { TICK } from './records.ts';
import { modifier, names } from './schemas.ts';
import type { Figure } from './sheets.ts';

/** What may be added to any action roll. */
export const boosts = {
  modifier: modifier.optional(),
  perks: names.optional().describe('The Perks that the roller invokes.'),
};

/** The inputs of any action roll. */
export const roller = { character: id, ability: name, ...boosts };

type Boosts = z.output<z.ZodObject<typeof boosts>>;

export function modifiersOf(sheet: Sheet, { modifier, perks = [] }: Boosts): Term[] {
  const invoked = perks.map((perk) => oneHeld(sheet.perks, perk, `That sheet has no Perk called “${perk}”.`, 'perks'));
  return [...perkTerms([...new Set(invoked)]), ...(modifier ? [{ label: 'modifier', value: modifier }] : [])];
}

/** Readies a roll that a character chooses to make, if the rules allow it. */
export function attemptBy(table: Table, { character, sheet }: Figure, input: Boosts & { ability: string }): Attempt {
  const ability = abilityOf(table, sheet, input.ability);
  table.enforce(whyNotAct(sheet, character.name), detailsOf(character));
  table.enforce(whyNotUse(sheet, ability), detailsOf(character));
  return { sheet, ability, modifiers: modifiersOf(sheet, input) };
}

/** Keeps a card from those who know of nobody in it. */
export function showToWitnesses(table: Table, figures: readonly Figure[]): void {
  table.audience = figures.reduce<Audience>((all, { character }) => widened(all, character.audience), GM_ONLY);
}

/** HR11. Call it once the card's audience is settled. */
export function tick(table: Table, character: Character, ability: Pick<Ability, 'name'>): void {
  if (character.npc) return;
  const id = `${character.id}:${fold(ability.name)}`;
  const earlier = table.get(TICK, id);
  if (earlier?.audience === EVERYONE) return;
  const witnesses = table.audience === EVERYONE ? [sceneKey(table.scene.id)] : GM_ONLY;
  const audience = table.isPublic ? EVERYONE : widened(earlier?.audience ?? GM_ONLY, witnesses);
  table.put(TICK, { id, character: character.id, ability: ability.name, audience });
}

/** What follows from any action roll: a tick, and after a Fumble a to-do (HR1). Gives the roll as a card shows it. */
export function recordRoll(table: Table, character: Character, ability: Ability, roll: ActionRoll): Fact['roll'] {
  tick(table, character, ability);
  if (roll.fumble) {
    addTodo(
      table,
      `fumble:${table.id}:${character.id}`,
      `${character.name} fumbled ${ability.name}. Say what goes wrong.`,
    );
  }
  return shownSum(roll, detailsOf(character));
}

/** Words that only those who may see a character's numbers get. */
export function detail(character: Character, text: Phrase, otherwise = ''): Phrase {
  return only(detailsOf(character), text, otherwise);
}

/** A Fumble tells both faces, so an NPC's is for the GM to tell. */
export function fumbleMark(character: Character, roll: ActionRoll): Phrase {
  return roll.fumble ? detail(character, ' (Fumble)') : '';
}
