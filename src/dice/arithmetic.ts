import { type Operation, refuseAt } from './expression.ts';

/** Passes on a whole number that is still exact, and never as −0. */
export function exact(value: number, at: number): number {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value + 0;
  return refuseAt(at, 'number-too-large', 'This is too large to count exactly', 'Use smaller numbers.');
}

export function calculate({ operator, at }: Operation, left: number, right: number): number {
  switch (operator) {
    case '+':
      return exact(left + right, at);
    case '-':
      return exact(left - right, at);
    case '*':
      return exact(left * right, at);
    case '/':
      if (right === 0) refuseAt(at, 'division-by-zero', 'This divides by zero', 'Divide by something that is never 0.');
      return exact(Math.floor(left / right), at);
  }
}
