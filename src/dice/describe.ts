import { counted, numeral } from '../common/words.ts';
import type { Condition, Expression, Modifier, Node, Operator, Pool } from './expression.ts';

const OPERATORS: Record<Operator, string> = { '+': 'plus', '-': 'minus', '*': 'times', '/': 'divided by' };

/** How the notation was read: "4 dice of 6 sides, keeping the highest 3, plus 2". */
export function describeExpression({ root }: Expression): string {
  return phrase(root);
}

function phrase(node: Node): string {
  switch (node.kind) {
    case 'constant':
      return numeral(node.value);
    case 'pool':
      return describePool(node);
    case 'negation':
      return `minus ${enclosed(node.operand)}`;
    case 'labelled':
      return `${enclosed(node.operand)} [${node.label}]`;
    case 'operation': {
      const { operator, left, right } = node;
      // The words are read from left to right, so only a sum inside a product needs brackets on the left.
      const first = isSum(left) && !isSum(node) ? enclosed(left) : phrase(left);
      const pause = left.kind === 'constant' ? '' : ',';
      return `${first}${pause} ${OPERATORS[operator]} ${enclosed(right)}${operator === '/' ? ', rounded down' : ''}`;
    }
  }
}

function isSum(node: Node): boolean {
  return node.kind === 'operation' && (node.operator === '+' || node.operator === '-');
}

function enclosed(node: Node): string {
  return node.kind === 'operation' ? `(${phrase(node)})` : phrase(node);
}

function describePool({ count, sides, modifiers, success }: Pool): string {
  const dice = sides === 'F' ? counted(count, 'Fate die', 'Fate dice') : counted(count, ...dieOf(sides));
  const counting = success ? [`counting those that show ${describeCondition(success)}`] : [];
  return [dice, ...modifiers.map(describeModifier), ...counting].join(', ');
}

function dieOf(sides: number): [one: string, many: string] {
  return [`die of ${counted(sides, 'side')}`, `dice of ${counted(sides, 'side')}`];
}

function describeModifier(modifier: Modifier): string {
  switch (modifier.kind) {
    case 'keep':
    case 'drop': {
      const verb = modifier.kind === 'keep' ? 'keeping' : 'dropping';
      return `${verb} the ${modifier.end}${modifier.count === 1 ? '' : ` ${modifier.count}`}`;
    }
    case 'explode':
      return `exploding into another die on ${describeCondition(modifier.on)}`;
    case 'compound':
      return `exploding into the same die on ${describeCondition(modifier.on)}`;
    case 'reroll-once':
      return `rerolling once on ${describeCondition(modifier.on)}`;
    case 'reroll':
      return `rerolling again and again on ${describeCondition(modifier.on)}`;
    case 'min':
      return `each counting as at least ${numeral(modifier.limit)}`;
    case 'max':
      return `each counting as at most ${numeral(modifier.limit)}`;
  }
}

function describeCondition({ least, most }: Condition): string {
  if (least === most) return numeral(least);
  return most === Infinity ? `${numeral(least)} or more` : `${numeral(most)} or less`;
}
