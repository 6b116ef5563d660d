import type { Command } from 'commander';
import { numeral, rounded } from '../common/words.ts';
import { bandName, bandsFor, chancesByBand } from '../odds/bands.ts';
import type { Distribution } from '../odds/distribution.ts';
import { percent } from '../odds/percent.ts';
import { bar, columns } from './columns.ts';
import { notationCommand, pointingAtMistakes } from './notation.ts';
import { anyWholeNumber } from './options.ts';
import { type OutputOptions, print } from './output.ts';

const ROWS = 50;
/** `2d6 vs 1d12`, unless the word is in a label or a comment. */
const TWO_ROLLS = /^((?:[^#[]|\[[^\]]*\])+?) vs\.? (.+)$/i;

interface OddsOptions extends OutputOptions {
  readonly atLeast?: number;
  readonly vs?: string;
}

export function addOdds(program: Command): void {
  notationCommand(program, 'odds')
    .description('compute the chance of every total, and draw them')
    .option('--at-least <total>', 'also give the chance of this total or more', anyWholeNumber)
    .option('--vs <notation>', 'also give the chance of beating this roll')
    .action(async (words: string[], options: OddsOptions) => {
      const { compare, describe, odds } = await import('../index.ts');
      const typed = words.join(' ');
      const [, notation = typed, rival] = (options.vs === undefined && TWO_ROLLS.exec(typed)) || [];
      const roll = pointingAtMistakes(notation, odds);
      const { atLeast: target, vs = rival } = options;
      const atLeast = target === undefined ? undefined : roll.atLeast(target);
      const contest = vs === undefined ? undefined : compare(roll, pointingAtMistakes(vs, odds));

      print(options, { ...roll, atLeast, ...contest }, () => {
        const lines = [describe(notation), '', ...chart(roll), '', `Mean: ${rounded(roll.mean, 2)}`];
        if (target !== undefined) lines.push(`${numeral(target)} or more: ${percent(roll.atLeast(target), 2)}`);
        if (contest) {
          const { win, draw, lose } = contest;
          lines.push(`Against ${vs}: wins ${percent(win, 2)}, draws ${percent(draw, 2)}, loses ${percent(lose, 2)}`);
        }
        if (roll.omitted > 0) lines.push(`Chance cut from endless explosions: ${roll.omitted.toExponential(1)}`);
        return lines.join('\n');
      });
    });
}

function chart(roll: Distribution): string[] {
  const bands = bandsFor([roll], ROWS);
  const chances = chancesByBand(roll, bands);
  const tallest = Math.max(...chances.map(({ exactly }) => exactly));
  const names = bands.map(bandName);
  const rows = chances.map(({ exactly, atLeast }, row) => [
    names[row] ?? '',
    percent(exactly, 2),
    percent(atLeast, 2),
    bar(exactly / tallest),
  ]);
  const lines = columns([['Total', 'Chance', 'At least', ''], ...rows], '>>><');
  const hidden = roll.chanceThat((total) => total < (bands[0]?.least ?? 0) || total > (bands.at(-1)?.most ?? 0));
  return hidden > 0 ? [...lines, `Rarer totals, not drawn: ${percent(hidden, 2)}`] : lines;
}
