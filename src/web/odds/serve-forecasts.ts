import { forecastInSlices, type Matchup } from '../../odds/forecast.ts';
import { answerWith } from './worker.ts';

/** The whole of a game's forecast worker: answers each line-up that `FightForecast` sends. */
export function serveForecasts<LineUp>(matchup: (lineUp: LineUp) => Matchup): void {
  answerWith((lineUp: LineUp) => forecastInSlices(matchup(lineUp)));
}
