import fc from 'fast-check';
import { highestFace, lowestFace } from '../../src/dice/dice.ts';
import { parse } from '../../src/dice/parse.ts';
import { rollExpression } from '../../src/dice/roll.ts';

const joined = (...parts) => fc.tuple(...parts).map((pieces) => pieces.join(''));
const small = (min, max) => fc.integer({ min, max });
const comparison = joined(fc.constantFrom('<', '<=', '=', '>=', '>'), small(0, 4));

export const finiteModifier = fc.oneof(
  joined(fc.constantFrom('kh', 'kl', 'dh', 'dl', 'k', 'd'), small(0, 3)),
  joined(fc.constantFrom('min', 'max'), small(0, 5)),
  joined(fc.constant('ro'), comparison),
);

export const endlessModifier = fc.oneof(
  fc.constantFrom('!', '!!'),
  joined(fc.constantFrom('!=', '!!=', 'rr'), small(0, 3)),
);

/** A pool that is small enough to roll in every possible way. */
export const smallPool = (modifier, mostDice) =>
  joined(
    small(1, mostDice),
    fc.constantFrom('d2', 'd3', 'd4', 'd5', 'dF'),
    fc.array(modifier, { maxLength: 3 }).map((modifiers) => modifiers.join('')),
    fc.oneof(fc.constant(''), fc.constant(''), joined(fc.constant('cs'), comparison)),
  );

export const arithmetic = (term) => {
  const operand = joined(fc.constantFrom('', '', '-'), fc.oneof(term, small(1, 9)));
  const operator = fc.constantFrom('+', '-', '*', '/');
  return fc.oneof(
    joined(operand, operator, operand, operator, operand),
    joined(operand, operator, fc.constant('('), operand, operator, operand, fc.constant(')')),
  );
};

const FRAGMENTS =
  `d d d 0 1 2 6 20 100 9999 1000000 9007199254740991 % F + - − * × / ( ) [ ] # ! !! x k kh kl dl dh r ro rr
  min max cs < <= = > >= adv dis . 1d6 4d6 2d10 d20 💥 İ`.split(/\s+/);

/** Anything that someone might type, most of it nearly notation. */
export const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.array(fc.constantFrom(...FRAGMENTS, ' ', '\n'), { maxLength: 12 }).map((pieces) => pieces.join('')),
  joined(
    fc.constantFrom('d6', '4d6', '30d20', '4dF'),
    fc.string({ unit: fc.constantFrom(...FRAGMENTS), maxLength: 4 }),
  ),
);

/**
 * Finds odds the slow way, by running the real roller on every sequence of faces. A sequence less likely than
 * `rarest` is not followed, and its chance goes into `unexplored`.
 */
export function bruteForce(notation, rarest = 0) {
  const expression = parse(notation);
  const chances = new Map();
  let unexplored = 0;
  const path = [];
  const giveUp = Symbol('too rare');
  do {
    let [depth, chance] = [0, 1];
    const roll = (sides) => {
      if (chance < rarest) throw giveUp;
      path[depth] ??= { face: lowestFace(sides), last: highestFace(sides) };
      chance /= highestFace(sides) - lowestFace(sides) + 1;
      return path[depth++].face;
    };
    try {
      const { total } = rollExpression(expression, { roll });
      chances.set(total, (chances.get(total) ?? 0) + chance);
    } catch (error) {
      if (error !== giveUp) throw error;
      unexplored += chance;
    }
    while (path.length > 0 && path.at(-1).face++ === path.at(-1).last) path.pop();
  } while (path.length > 0);
  return { chances, unexplored };
}
