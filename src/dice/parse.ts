import { refuse } from '../common/refusal.ts';
import { type Expression, LIMITS, type Node, type Pool, refuseAt } from './expression.ts';
import { readPool } from './parse-pool.ts';
import { Scanner } from './scanner.ts';

const ADVANTAGE = /(?:adv|dis|disadv)(?:antage)?(?![a-z])/iy;
const WORD = /d[a-eg-z]|df[a-z]{3}/iy;
const DIE = /d[\d%f]/iy;
const FRACTION = /[.,]\d/y;

/** Reads dice notation, in time linear in its length. Throws a `Refused` whose refusal is a `NotationRefusal`. */
export function parse(notation: string): Expression {
  // The library is called from plain JavaScript too, where `roll(20)` is an easy slip.
  if (typeof notation !== 'string') refuse('not-text', 'Notation is text, such as “1d20”.', 'notation');
  if (notation.length > LIMITS.characters) {
    refuseAt(LIMITS.characters, 'notation-too-long', 'This roll is too long', 'Use at most 1,000 characters.');
  }
  return new Parser(notation).expression();
}

class Parser {
  readonly #scanner: Scanner;
  #dice = 0;
  #depth = 0;
  /** The pool that `adv` or `dis` would change. */
  #firstD20: Pool | undefined;

  constructor(notation: string) {
    this.#scanner = new Scanner(notation);
  }

  expression(): Expression {
    const scanner = this.#scanner;
    const root = this.#sum();
    if (scanner.next !== '') return this.#withEnding(root);
    return { notation: scanner.text, root, dice: this.#dice, comment: undefined };
  }

  /** Reads what may follow the arithmetic: `adv` or `dis`, then a comment. */
  #withEnding(root: Node): Expression {
    const scanner = this.#scanner;
    const { text } = scanner;
    if (scanner.sees(ADVANTAGE)) this.#advantage();
    if (scanner.skipSpaces() !== '' && scanner.next !== '#') refuseLeftover(scanner);
    const comment = text.slice(scanner.at + 1).trim() || undefined;
    return { notation: text.slice(0, scanner.at).trimEnd(), root, dice: this.#dice, comment };
  }

  #sum(): Node {
    const scanner = this.#scanner;
    let left = this.#product();
    for (;;) {
      const { next: operator, at } = scanner;
      if (operator !== '+' && operator !== '-') return left;
      scanner.take(operator);
      left = { kind: 'operation', operator, left, right: this.#product(), at };
    }
  }

  #product(): Node {
    const scanner = this.#scanner;
    let left = this.#term();
    for (;;) {
      const operator = scanner.skipSpaces();
      if (operator !== '*' && operator !== '/') return left;
      const { at } = scanner;
      scanner.take(operator);
      left = { kind: 'operation', operator, left, right: this.#term(), at };
    }
  }

  #term(): Node {
    const scanner = this.#scanner;
    scanner.skipSpaces();
    if (scanner.take('-')) return { kind: 'negation', operand: this.#term() };
    const operand = scanner.next === '(' ? this.#bracketed() : this.#numberOrPool();
    return scanner.skipSpaces() === '[' ? this.#labelled(operand) : operand;
  }

  #labelled(operand: Node): Node {
    const scanner = this.#scanner;
    const { text, at } = scanner;
    const end = text.indexOf(']', at);
    if (end < 0) refuseAt(at, 'unclosed-label', 'This label is never closed', 'End it with “]”.');
    scanner.moveTo(end + 1);
    return { kind: 'labelled', label: text.slice(at + 1, end).trim(), operand };
  }

  #bracketed(): Node {
    const scanner = this.#scanner;
    const { at } = scanner;
    if (++this.#depth > LIMITS.brackets) {
      refuseAt(at, 'too-many-brackets', 'These brackets go too deep', `Nest at most ${LIMITS.brackets}.`);
    }
    scanner.take('(');
    const inside = this.#sum();
    if (scanner.next === '') refuseAt(at, 'unclosed-bracket', 'This bracket is never closed', 'Add a “)”.');
    if (!scanner.take(')')) refuseLeftover(scanner);
    if (scanner.sees(DIE)) {
      refuseAt(at, 'count-not-plain', 'The number of dice must be a plain number', 'Write it as in 3d6.');
    }
    this.#depth--;
    return inside;
  }

  #numberOrPool(): Node {
    const scanner = this.#scanner;
    const { at } = scanner;
    const count = scanner.number();
    const isJoined = count !== undefined && scanner.next === 'd' && scanner.peek(scanner.at + 1) !== 'i';
    if (isJoined || (scanner.skipSpaces() === 'd' && !scanner.sees(WORD))) {
      scanner.take('d');
      const pool = readPool(scanner, count ?? 1, at);
      this.#addDice(pool.count, at);
      if (pool.count === 1 && pool.sides === 20) this.#firstD20 ??= pool;
      return pool;
    }
    if (count === undefined) {
      refuseAt(at, 'term-missing', 'Dice or a number should come here', 'Write a roll as in 2d6+1.');
    }
    return { kind: 'constant', value: count };
  }

  /** Turns the first `1d20` into `2d20kh1` or `2d20kl1`, ahead of its own modifiers. */
  #advantage(): void {
    const scanner = this.#scanner;
    const pool = this.#firstD20;
    if (!pool) {
      refuseAt(scanner.at, 'no-d20', 'Advantage and disadvantage need a 1d20', 'For other dice, write as in 2d6kh1.');
    }
    const end = scanner.next === 'a' ? 'highest' : 'lowest';
    const changes: Partial<Pool> = { count: 2, modifiers: [{ kind: 'keep', end, count: 1 }, ...pool.modifiers] };
    Object.assign(pool, changes);
    this.#addDice(1, scanner.at);
    scanner.moveTo(ADVANTAGE.lastIndex);
  }

  #addDice(count: number, at: number): void {
    this.#dice += count;
    if (this.#dice > LIMITS.dice) refuseAt(at, 'too-many-dice', 'That is too many dice', 'Roll at most 10,000.');
  }
}

function refuseLeftover(scanner: Scanner): never {
  const { text, at } = scanner;
  const [start] = /^\S{1,20}/u.exec(text.slice(at)) ?? [];
  return refuseAt(at, 'leftover-text', `“${start}” is not part of the roll`, leftoverHint(scanner));
}

function leftoverHint(scanner: Scanner): string {
  if (scanner.next === ')') return 'Remove it, or add the “(” that it closes.';
  if (scanner.sees(FRACTION)) return 'Use whole numbers only.';
  if (scanner.sees(/x\s*[\d(]/iy)) return 'Write * to multiply.';
  if (scanner.sees(/[<=>≤≥]/y)) return 'A comparison counts dice, so it goes straight after them, as in 5d10>=7.';
  if (scanner.sees(/[\d(]/y) || scanner.sees(DIE)) return 'Put +, -, * or / before it.';
  return 'Put a comment after #, or a label in [square brackets].';
}
