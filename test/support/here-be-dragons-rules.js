import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { findNamed } from '../../src/common/names.ts';
import { enteredDice } from '../../src/dice/sources.ts';
import { findAbility, newSheet } from '../../src/rules/here-be-dragons/index.ts';

export const starter = parse(
  readFileSync(new URL('../../content/here-be-dragons/starter.yaml', import.meta.url), 'utf8'),
);

export const ability = (name) => findAbility(starter.abilities, name);
export const gear = (name) => findNamed(starter.gear, name);

/** Someone who rolls `name` at `level`. */
export function attempt(name, level, outline = {}) {
  return { sheet: newSheet({ abilities: { [name]: level }, ...outline }), ability: ability(name) };
}

/** Calls `roll` with dice by role that show exactly these faces: a roll that takes more or fewer throws. */
export function withFaces(faces, roll) {
  const dice = enteredDice(faces, {
    roll(sides) {
      throw new Error(`A d${sides} too many was rolled.`);
    },
  });
  const result = roll(() => dice);
  dice.finish();
  return result;
}
