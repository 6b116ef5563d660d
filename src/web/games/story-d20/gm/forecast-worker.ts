import { matchup } from '../../../../rules/story-d20/matchup.ts';
import { serveForecasts } from '../../../odds/serve-forecasts.ts';

serveForecasts(matchup);
