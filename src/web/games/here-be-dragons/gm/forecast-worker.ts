import { matchup } from '../../../../rules/here-be-dragons/index.ts';
import { serveForecasts } from '../../../odds/serve-forecasts.ts';

serveForecasts(matchup);
