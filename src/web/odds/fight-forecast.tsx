import { counted, rounded } from '../../common/words.ts';
import { type Forecast, USUAL_FIGHTS } from '../../odds/forecast.ts';
import { percent, plusOrMinus } from '../../odds/percent.ts';
import { Disclosure, Section } from '../ui/index.ts';
import { useWorker } from './use-worker.ts';
import './odds.css';

interface FightForecastProps {
  /** Starts a worker that calls `serveForecasts`. */
  worker(): Worker;
  /** Plain JSON for the game's matchup, or nothing while there are not two sides. */
  lineUp: unknown;
}

/** How a fight is likely to go, following the line-up as it changes. */
export function FightForecast({ worker, lineUp }: FightForecastProps) {
  const { figures, refused, busy } = useWorker<Forecast>(worker, lineUp);
  const waiting = busy ? 'Fighting it out…' : 'Put a fighter on each side to see how it is likely to go.';
  return (
    <Section title="Forecast" level={4}>
      <div className="odds-figures stack" aria-busy={busy}>
        {figures ? <Figures forecast={figures} /> : <p className="muted">{refused ?? waiting}</p>}
      </div>
    </Section>
  );
}

function Figures({ forecast }: { forecast: Forecast }) {
  const { fights, sides, stalemates, meanRounds, fighters, tactics, caveat } = forecast;
  const played = fights < USUAL_FIGHTS ? `${counted(fights, 'fight')} so far` : counted(fights, 'fight');
  return (
    <>
      <output className="stack tight">
        {sides.map(({ name, wins, margin }) => (
          <Share key={name} label={`Victory for ${name}`} share={wins} margin={margin} />
        ))}
        {stalemates > 0 && <Share label="Stalemate" share={stalemates} />}
      </output>
      <p className="muted small">
        Rounds: {rounded(meanRounds, 1)} on average, over {played}. {caveat}
      </p>
      <Disclosure summary="Who is likely to go down">
        {fighters
          .map((fighter, position) => ({ ...fighter, position }))
          .sort((one, other) => one.side - other.side || other.down - one.down)
          .map(({ name, side, down, position }) => (
            <Share key={position} label={name} side={sides[side]?.name} share={down} />
          ))}
      </Disclosure>
      <p className="muted small">{tactics}</p>
    </>
  );
}

function Share({ label, side, share, margin }: { label: string; side?: string; share: number; margin?: number }) {
  return (
    <span className="meter">
      <span className="spread">
        <span>
          {label} <span className="muted small">{side}</span>
        </span>{' '}
        <b className="number">{percent(share)}</b>{' '}
        {margin !== undefined && <span className="muted small number">{plusOrMinus(margin)} </span>}
      </span>
      <span className="meter-track">
        <span className="meter-fill" style={{ width: `${share * 100}%` }} />
      </span>
    </span>
  );
}
