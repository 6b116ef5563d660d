import { numeral } from '../common/words.ts';
import type { Die, Sum } from './dice.ts';
import type { Rolled } from './roll.ts';

/** "10→4", "1 as 2", "dropped 3" */
function explainDie({ faces, bounded, dropped }: Die): string {
  const shown = faces.map(numeral).join('→');
  return `${dropped ? 'dropped ' : ''}${shown}${bounded === undefined ? '' : ` as ${numeral(bounded)}`}`;
}

function explainDice(dice: readonly Die[]): string {
  return dice.map(explainDie).join(', ');
}

/** "10→4, 1 + Brawling 5 − two targets 2 = 18" */
export function explainSum({ dice, terms, total }: Sum): string {
  const added = terms.map(({ label, value }) => ` ${value < 0 ? '−' : '+'} ${label && `${label} `}${Math.abs(value)}`);
  const working = explainDice(dice) + added.join('');
  return `${working.replace(/^ (\+ )?/, '') || '0'} = ${numeral(total)}`;
}

/** "4d6kh3 (6, 5, dropped 1, 4) + 2 = 17" */
export function explainRolled({ notation, pools, dice, total }: Rolled): string {
  let working = '';
  let [read, shown] = [0, 0];
  for (const pool of pools) {
    const faces = explainDice(dice.slice(shown, shown + pool.dice));
    working += `${typeset(notation.slice(read, pool.end), read > 0)} (${faces})`;
    read = pool.end;
    shown += pool.dice;
  }
  return `${(working + typeset(notation.slice(read), read > 0)).trim()} = ${numeral(total)}`;
}

const LABEL_OR_OPERATOR = /\[[^\]]*\]|\s*([-−–—+*×/÷])\s*/g;
const ENDS_A_TERM = /[\d)\]]/;
const SIGNS: Readonly<Record<string, string>> = { '+': '+', '*': '×', '×': '×', '/': '/', '÷': '/' };

/** Gives operators their proper signs and even spacing, leaving labels as they were typed. */
function typeset(piece: string, followsPool: boolean): string {
  return piece.replace(LABEL_OR_OPERATOR, (label, operator: string | undefined, at: number) => {
    if (operator === undefined) return label;
    const sign = SIGNS[operator] ?? '−';
    return (at === 0 ? followsPool : ENDS_A_TERM.test(piece.charAt(at - 1))) ? ` ${sign} ` : sign;
  });
}
