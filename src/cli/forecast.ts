import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { counted, rounded } from '../common/words.ts';
import { type Forecast, forecastInSlices, MOST_FIGHTS, USUAL_FIGHTS } from '../odds/forecast.ts';
import { percent, plusOrMinus } from '../odds/percent.ts';
import { bar, columns } from './columns.ts';
import { anyWholeNumber, wholeNumber } from './options.ts';
import { jsonOption, type OutputOptions, print } from './output.ts';
import { progress } from './progress.ts';

interface Options extends OutputOptions {
  readonly fights: number;
  readonly seed?: number;
}

export function addForecast(program: Command): void {
  program
    .command('forecast')
    .description('play a fight many times, and say how it is likely to go')
    .argument('<file>', 'the game and the sides, in YAML or JSON')
    .option('--fights <number>', 'how many times to play it', wholeNumber(1, MOST_FIGHTS), USUAL_FIGHTS)
    .option('--seed <number>', 'play with other dice; a seed always gives the same figures', anyWholeNumber)
    .addOption(jsonOption())
    .action(async (file: string, options: Options) => {
      const { readFight } = await import('../campaigns/read-fight.ts');
      const matchup = await readFight(await readFile(file, 'utf8'));
      const showProgress = progress(`of ${counted(options.fights, 'fight')} played`);
      for (const forecast of forecastInSlices(matchup, options)) {
        showProgress(forecast.fights, options.fights);
        if (forecast.fights < options.fights) continue;
        const wins = Object.fromEntries(forecast.sides.map((side) => [side.name, side.wins]));
        print(options, { wins, ...forecast }, () => inWords(forecast));
      }
    });
}

function inWords({ fights, sides, stalemates, meanRounds, fighters, tactics, caveat }: Forecast): string {
  const outcomes = [
    ['Side', 'Wins', 'Margin', ''],
    ...sides.map(({ name, wins, margin }) => [name, percent(wins), plusOrMinus(margin), bar(wins)]),
    ['(stalemate)', percent(stalemates), '', bar(stalemates)],
  ];
  const casualties = [
    ['Fighter', 'Side', 'Goes down', ''],
    ...fighters.map(({ name, side, down }) => [name, sides[side]?.name ?? '', percent(down), bar(down)]),
  ];
  return [
    columns(outcomes, '<>><').join('\n'),
    `Rounds: ${rounded(meanRounds, 1)} on average, over ${counted(fights, 'fight')}.`,
    columns(casualties, '<<><').join('\n'),
    caveat ? `${tactics}\n${caveat}` : tactics,
  ].join('\n\n');
}
