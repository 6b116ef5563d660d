import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { Refused } from '../../src/common/refusal.ts';
import { seededDice } from '../../src/dice/sources.ts';
import { GAME_MOVES, TABLE_MOVES } from './moves.js';
import { openTable } from './table.js';

export const GAME_IDS = Object.keys(GAME_MOVES);

/** A move is a seed: it picks the action, its inputs and its dice. */
export const randomMoves = (most = 40) =>
  fc.array(fc.noBias(fc.nat()), { minLength: Math.ceil(most / 2), maxLength: most, size: 'max' });

/**
 * A table with a hero for each player and two foes. Its ids and dice follow from each step's seed alone, so two
 * histories that share a step give it the same ids and faces.
 */
export async function openRandomTable(game, options) {
  let step = { name: 'setup', ids: 0, dice: seededDice(0) };
  let founded = false;
  const table = await openTable(game, {
    ...options,
    dice: { roll: (sides) => step.dice.roll(sides) },
    newId() {
      // The first id is the campaign's, which must differ for two to share a store.
      const id = founded ? `${step.name}-${step.ids++}` : randomUUID();
      founded = true;
      return id;
    },
  });
  const cast = await GAME_MOVES[game].cast(table);

  /** Sends one step. A refusal is an outcome like any other. */
  async function send({ name, seed, who, type, input }) {
    step = { name, ids: 0, dice: seededDice(seed) };
    try {
      return await table[who].action(type, input);
    } catch (error) {
      if (error instanceof Refused) return { refusal: error.refusal };
      throw error;
    }
  }

  /** The step that a seed stands for, as things are now. */
  function choose(name, seed, moves = [...TABLE_MOVES, ...GAME_MOVES[game].moves]) {
    const dice = seededDice(seed + 1);
    const pick = (all) => (all.length === 0 ? undefined : all[dice.roll(all.length) - 1]);
    const hero = pick(cast.heroes);
    const [who, type, input] = pick(moves)({
      ...cast,
      pick,
      table,
      view: table.gm.view(),
      hero: hero.id,
      player: hero.player,
      foe: pick(cast.foes),
      anyone: () => pick([...cast.heroes.map(({ id }) => id), ...cast.foes]),
    });
    return { name, seed, who, type, input };
  }

  /** Plays moves, and gives the steps that were not refused, each with its action's `id`. */
  async function play(seeds, afterEach) {
    const history = [];
    for (const [index, seed] of seeds.entries()) {
      const chosen = choose(`move${index}`, seed);
      const { id, refusal } = await send(chosen);
      if (!refusal) history.push({ ...chosen, id });
      await afterEach?.();
    }
    return history;
  }

  return Object.assign(table, { cast, send, choose, play });
}
