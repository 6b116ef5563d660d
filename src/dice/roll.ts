import { calculate, exact } from './arithmetic.ts';
import { type Dice, type Die, dropped, worth } from './dice.ts';
import {
  type Bound,
  bound,
  type Expression,
  LIMITS,
  type Modifier,
  meets,
  type Node,
  type Pool,
  type Repetition,
  refuseAt,
} from './expression.ts';
import { select } from './select.ts';

/** A roll as it fell: plain JSON, with all that its explanation needs. */
export interface Rolled {
  /** As typed, up to any comment. */
  readonly notation: string;
  readonly total: number;
  /** Every die, pool by pool, dropped ones included. */
  readonly dice: readonly Die[];
  /** For each pool, where it ends in the notation and how many of `dice` are its own. */
  readonly pools: readonly { readonly end: number; readonly dice: number }[];
  readonly comment?: string;
}

export function rollExpression({ notation, root, comment }: Expression, source: Dice): Rolled {
  const roller = new Roller(source);
  const total = roller.total(root);
  const { dice, pools } = roller;
  return comment === undefined ? { notation, total, dice, pools } : { notation, total, dice, pools, comment };
}

class Roller {
  dice: Die[] = [];
  readonly pools: { end: number; dice: number }[] = [];
  readonly #source: Dice;
  #thrown = 0;

  constructor(source: Dice) {
    this.#source = source;
  }

  total(node: Node): number {
    switch (node.kind) {
      case 'constant':
        return node.value;
      case 'pool':
        return this.#pool(node);
      case 'operation':
        return calculate(node, this.total(node.left), this.total(node.right));
      case 'negation':
        return 0 - this.total(node.operand);
      case 'labelled':
        return this.total(node.operand);
    }
  }

  #pool(pool: Pool): number {
    const { count, sides, modifiers, success } = pool;
    let dice: Die[] = new Array(count);
    for (let index = 0; index < count; index++) dice[index] = { sides, faces: [this.#face(pool)] };
    for (const modifier of modifiers) dice = this.#modified(dice, modifier, pool);

    let total = 0;
    for (const die of dice) {
      if (!die.dropped) total = exact(total + (success ? Number(meets(worth(die), success)) : worth(die)), pool.at);
    }
    this.dice = this.dice.length === 0 ? dice : this.dice.concat(dice);
    this.pools.push({ end: pool.end, dice: dice.length });
    return total;
  }

  #modified(dice: Die[], modifier: Modifier, pool: Pool): Die[] {
    switch (modifier.kind) {
      case 'keep':
      case 'drop':
        select(dice, modifier);
        return dice;
      case 'min':
      case 'max':
        return dice.map((die) => bounded(die, modifier));
      default: {
        const after: Die[] = [];
        for (const die of dice) {
          if (die.dropped || !meets(worth(die), modifier.on)) after.push(die);
          else this.#repeat(die, modifier, pool, after);
        }
        return after;
      }
    }
  }

  /** Follows one die's chain to its end, adding what becomes of it to `after`. */
  #repeat(first: Die, { kind, on }: Repetition, pool: Pool, after: Die[]): void {
    const { sides } = pool;
    const chain: number[] = [];
    let face: number;
    do {
      face = this.#face(pool);
      chain.push(face);
    } while (kind !== 'reroll-once' && meets(face, on));

    if (kind === 'compound') {
      const die = { sides, faces: [...first.faces, ...chain] };
      const gained = worth({ sides, faces: chain });
      after.push(first.bounded === undefined ? die : { ...die, bounded: exact(first.bounded + gained, pool.at) });
      return;
    }
    let last = first;
    for (const next of chain) {
      after.push(kind === 'explode' ? last : dropped(last));
      last = { sides, faces: [next] };
    }
    after.push(last);
  }

  #face({ sides, at }: Pool): number {
    if (++this.#thrown > LIMITS.dice) {
      refuseAt(at, 'too-many-dice', 'This roll grew past 10,000 dice', 'Explode or reroll fewer faces, or fewer dice.');
    }
    return this.#source.roll(sides);
  }
}

function bounded(die: Die, limit: Bound): Die {
  const value = bound(worth(die), limit);
  return die.dropped || value === worth(die) ? die : { ...die, bounded: value };
}
