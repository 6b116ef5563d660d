import { highestFace, lowestFace, type Sides } from './dice.ts';
import {
  type Bound,
  type Condition,
  LIMITS,
  type Modifier,
  meets,
  type Pool,
  type Repetition,
  refuseAt,
  type Selection,
} from './expression.ts';
import type { Scanner } from './scanner.ts';

/** After a space, "kh3" is still a modifier, but "kobolds" and "d6" are not. */
const SPACED_MODIFIER = /[!<=>≤≥]|(?:k[hl]?|d[hl]|r[or]?|min|max|cs|x)(?![a-z])/iy;
const TIMES = /\s*[\d(]/y;
const DISADVANTAGE = /dis/iy;

/** Reads what follows the `d` of a pool that starts `at`. */
export function readPool(scanner: Scanner, count: number, at: number): Pool {
  const sides = readSides(scanner);
  const modifiers: Modifier[] = [];
  let success: Condition | undefined;
  let end = scanner.at;
  while (mayBeModifier(scanner)) {
    const start = scanner.at;
    const modifier = readModifier(scanner, sides);
    const counted = modifier ? undefined : readSuccess(scanner);
    if (!modifier && !counted) break;
    if (success) refuseAt(start, 'count-not-last', 'Dice are counted once, last of all', 'Write it as in 5d10!cs>=7.');
    if (modifier && modifiers.push(modifier) > LIMITS.modifiers) {
      refuseAt(start, 'too-many-modifiers', 'These dice have too many modifiers', `Use at most ${LIMITS.modifiers}.`);
    }
    success = counted;
    end = scanner.at;
  }
  return { kind: 'pool', count, sides, modifiers, success, at, end };
}

function readSides(scanner: Scanner): Sides {
  scanner.skipSpaces();
  const { at } = scanner;
  const sides = scanner.number();
  if (sides === undefined && scanner.take('%')) return 100;
  if (sides === undefined && scanner.take('f')) return 'F';
  if (!sides) refuseAt(at, 'no-sides', 'This die has no sides', 'Give it one or more, as in d6, d% or dF.');
  if (sides > LIMITS.sides) refuseAt(at, 'too-many-sides', 'This die has too many sides', 'Use at most 1,000,000.');
  return sides;
}

function mayBeModifier(scanner: Scanner): boolean {
  const { next } = scanner;
  if (next !== ' ') return next !== '' && next !== '+' && next !== '-';
  scanner.skipSpaces();
  return scanner.sees(SPACED_MODIFIER);
}

function readModifier(scanner: Scanner, sides: Sides): Modifier | undefined {
  switch (scanner.next) {
    case 'k':
      return readSelection(scanner, 'keep', 'highest');
    case 'd':
      return scanner.sees(DISADVANTAGE) ? undefined : readSelection(scanner, 'drop', 'lowest');
    case '!':
    case 'x':
      return readExplosion(scanner, sides);
    case 'r':
      return readReroll(scanner, sides);
    case 'm':
      return readBound(scanner);
    default:
      return undefined;
  }
}

function readSelection(scanner: Scanner, kind: Selection['kind'], usualEnd: Selection['end']): Selection {
  scanner.moveTo(scanner.at + 1);
  const end = scanner.take('h') ? 'highest' : scanner.take('l') ? 'lowest' : usualEnd;
  return { kind, end, count: scanner.number() ?? 1 };
}

function readExplosion(scanner: Scanner, sides: Sides): Repetition {
  const { at } = scanner;
  let kind: Repetition['kind'] = 'explode';
  if (scanner.take('!')) {
    if (scanner.take('!')) kind = 'compound';
  } else if (scanner.take('x') && scanner.sees(TIMES)) {
    refuseAt(
      at,
      'ambiguous-x',
      '“x” could mean “times” or “explode”',
      'Write *2 to multiply, or !=2 to explode on a 2.',
    );
  }
  const on = readCondition(scanner) ?? exactly(highestFace(sides));
  if (alwaysHolds(on, sides)) {
    refuseAt(at, 'never-ends', 'Every face would explode, for ever', 'Leave at least one face that stops it.');
  }
  return { kind, on };
}

function readReroll(scanner: Scanner, sides: Sides): Repetition {
  const { at } = scanner;
  const kind = scanner.takeWord('ro') ? 'reroll-once' : scanner.takeWord('rr') ? 'reroll' : undefined;
  if (!kind) {
    const hint = 'Write ro to reroll once, or rr to reroll again and again.';
    refuseAt(at, 'ambiguous-reroll', '“r” means different things in different tools', hint);
  }
  const on = readCondition(scanner) ?? refuseMissing(scanner, 'Say which faces are rerolled, as in ro1 or rr<3.');
  if (kind === 'reroll' && alwaysHolds(on, sides)) {
    refuseAt(at, 'never-ends', 'Every face would be rerolled, for ever', 'Leave a face that stops it, or use ro.');
  }
  return { kind, on };
}

function readBound(scanner: Scanner): Bound | undefined {
  const kind = scanner.takeWord('min') ? 'min' : scanner.takeWord('max') ? 'max' : undefined;
  return kind && { kind, limit: readValue(scanner, `Give the limit, as in ${kind}3.`) };
}

function readSuccess(scanner: Scanner): Condition | undefined {
  if (!scanner.takeWord('cs')) return readComparison(scanner);
  return readCondition(scanner) ?? refuseMissing(scanner, 'Say which dice count, as in cs>=7.');
}

function readCondition(scanner: Scanner): Condition | undefined {
  const bare = scanner.number();
  return bare === undefined ? readComparison(scanner) : exactly(bare);
}

function readComparison(scanner: Scanner): Condition | undefined {
  const { at } = scanner;
  const sign = scanner.skipSpaces();
  if (sign === '' || !'<=>≤≥'.includes(sign)) {
    scanner.moveTo(at);
    return undefined;
  }
  scanner.take(sign);
  const gap = (sign === '<' || sign === '>') && !scanner.take('=') ? 1 : 0;
  const value = readValue(scanner, 'Compare with a plain number, as in >=7.');
  if (sign === '=') return exactly(value);
  return sign === '<' || sign === '≤'
    ? { least: -Infinity, most: value - gap }
    : { least: value + gap, most: Infinity };
}

/** A number that may be negative, as the face of a Fate die may. */
function readValue(scanner: Scanner, hint: string): number {
  scanner.skipSpaces();
  const isNegative = scanner.take('-');
  const value = scanner.number() ?? refuseMissing(scanner, hint);
  return isNegative ? 0 - value : value;
}

function refuseMissing(scanner: Scanner, hint: string): never {
  return refuseAt(scanner.at, 'number-missing', 'A number is missing', hint);
}

function exactly(value: number): Condition {
  return { least: value, most: value };
}

function alwaysHolds(condition: Condition, sides: Sides): boolean {
  return meets(lowestFace(sides), condition) && meets(highestFace(sides), condition);
}
