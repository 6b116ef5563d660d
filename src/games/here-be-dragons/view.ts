import { type Ability, isOut, maxHealth, type Sheet, type Strike } from '../../rules/here-be-dragons/index.ts';
import { admits, type Reader } from '../../table/audience.ts';
import { type Band, bandOf } from '../../table/characters/band.ts';
import { type Character, detailsOf, findCharacter } from '../../table/characters/character.ts';
import type { Records } from '../../table/records/records.ts';
import { content } from './content.ts';
import { standing, upIn } from './fights.ts';
import { anyAbility } from './lookups.ts';
import { FIGHT, TICK } from './records.ts';
import { sheetOf } from './sheets.ts';

/** All that a player sees of an NPC. */
export interface Glimpse {
  readonly band: Band;
  readonly down: boolean;
}

export interface OpenSheet extends Glimpse, Sheet {
  readonly maxHealth: number;
  /** The Abilities used this game session, A to Z. */
  readonly ticks: readonly string[];
  /** The Abilities that a player character has kept, though the campaign has taken them out of play. */
  readonly retained: readonly Ability[];
}

export type SheetView = Glimpse | OpenSheet;

export interface FighterView {
  readonly id: string;
  readonly side: string;
  readonly initiative: number;
  /** Their turn in this round is over. */
  readonly done: boolean;
}

export interface FightView {
  readonly round: number;
  readonly order: readonly string[];
  /** The first of `up`. */
  readonly current: string | null;
  /** Who may act now: by post, perhaps several. */
  readonly up: readonly string[];
  readonly fighters: readonly FighterView[];
  /** Who has used their Move this round. */
  readonly moved: readonly string[];
  /** Who has used their Action this round. */
  readonly acted: readonly string[];
  /** This round's attacks, for the bonus for ganging up. */
  readonly strikes: readonly Strike[];
}

export function seeSheet(records: Records, character: Character, reader: Reader): SheetView {
  const sheet = sheetOf(records, character.id);
  const glimpse = { band: bandOf(sheet.health, maxHealth(sheet)), down: isOut(sheet) };
  if (!admits(detailsOf(character), reader)) return glimpse;
  const { named, characteristics, abilities, perks, gear, baseHealth, health, dp } = sheet;
  const ticks = character.npc ? [] : ticksSeen(records, character, reader);
  return {
    ...glimpse,
    named,
    characteristics,
    abilities,
    ticks,
    retained: character.npc ? [] : retained(records, sheet),
    perks,
    gear,
    baseHealth,
    health,
    maxHealth: maxHealth(sheet),
    dp,
  };
}

function retained(records: Records, { abilities }: Sheet): Ability[] {
  const gone = Object.keys(abilities).filter((name) => !content.offered(records, 'abilities', name));
  return gone.map((name) => anyAbility(records, name));
}

function ticksSeen(records: Records, { id }: Character, reader: Reader): string[] {
  return records
    .list(TICK)
    .filter(({ character, audience }) => character === id && admits(audience, reader))
    .map(({ ability }) => ability)
    .sort((one, other) => one.localeCompare(other, 'en'));
}

export function seeFight(records: Records, scene: string, reader: Reader): FightView | undefined {
  const saved = records.get(FIGHT, scene);
  if (!saved) return undefined;
  const fight = standing(records, saved);
  const known = (id: string) => admits(findCharacter(records, id)?.audience, reader);
  const fighters = fight.order
    .filter(({ id }) => known(id))
    .map(({ id, side, initiative }) => ({ id, side, initiative, done: fight.done.includes(id) }));
  const up = upIn(records, fight).filter(known);
  return {
    round: fight.round,
    order: fighters.map(({ id }) => id),
    current: up[0] ?? null,
    up,
    fighters,
    moved: fight.moved.filter(known),
    acted: fight.acted.filter(known),
    strikes: fight.strikes.filter(({ attacker, target }) => known(attacker) && known(target)),
  };
}
