import { useLayoutEffect, useRef, useState } from 'react';
import { counted, numeral, rounded } from '../../common/words.ts';
import type { Answer } from './comparison.ts';
import { MEASURES, type Measure } from './link.ts';

const HEIGHT = 260;
const MARGIN = { top: 12, right: 16, bottom: 26, left: 46 };
const DIGIT_WIDTH = 9;
/** With less room for each total than this, dots would run together. */
const DOT_SPACING = 9;

/** A sample of a roll's line. Lines differ in their dashes as well as in colour. */
export function LineSample({ position }: { position: number }) {
  return (
    <svg className={`odds-sample odds-line-${position}`} viewBox="0 0 28 8" aria-hidden="true">
      <path d="M0 4H28" />
    </svg>
  );
}

export function Chart({ answer: { bands, series, target }, measure }: { answer: Answer; measure: Measure }) {
  const [frame, width] = useWidth();
  const totals = bands.map(
    ({ least, most }) => ({ atLeast: least, exactly: (least + most) / 2, atMost: most })[measure],
  );
  const [first, last] = [Math.min(...totals) - 0.5, Math.max(...totals) + 0.5];
  const tallest = Math.max(...series.flatMap(({ chances }) => chances.map((band) => band[measure])), 0.001);
  const chanceStep = roundStep(tallest / 5);
  const ceiling = Math.ceil(tallest / chanceStep - 1e-9) * chanceStep;

  const grouped = Math.max(...bands.map(({ least, most }) => most - least + 1));
  const [across, up] = [width - MARGIN.left - MARGIN.right, HEIGHT - MARGIN.top - MARGIN.bottom];
  const x = (total: number) => MARGIN.left + ((total - first) / (last - first)) * across;
  const y = (chance: number) => MARGIN.top + (1 - chance / ceiling) * up;
  const labelWidth = (`${Math.round(Math.max(-first, last))}`.length + 1) * DIGIT_WIDTH;
  const totalStep = Math.max(roundStep(((last - first) * labelWidth) / across), 1);

  return (
    <div ref={frame}>
      <svg className="odds-chart" height={HEIGHT} role="img">
        <title>{`The chance of rolling ${MEASURES[measure].toLowerCase()} each total. The table below has the figures.`}</title>
        {multiples(chanceStep, 0, ceiling).map((chance) => (
          <g key={chance}>
            <path className="odds-rule" d={`M${MARGIN.left} ${y(chance)}h${across}`} />
            <text x={MARGIN.left - 6} y={y(chance) + 4} textAnchor="end">
              {rounded(chance * 100, 2)}%
            </text>
          </g>
        ))}
        {multiples(totalStep, first, last).map((total) => (
          <g key={total}>
            <path className="odds-rule" d={`M${x(total)} ${MARGIN.top}v${up + 4}`} />
            <text x={x(total)} y={HEIGHT - 6} textAnchor="middle">
              {numeral(total)}
            </text>
          </g>
        ))}
        {target !== undefined && target > first && target < last && (
          <path className="odds-target" d={`M${x(target)} ${MARGIN.top}v${up}`} />
        )}
        {series.map(({ position, chances }) => {
          // A line joins only the totals that its roll can have.
          const points = totals.flatMap((total, row) => {
            const band = chances[row];
            return band?.exactly ? `${x(total)} ${y(band[measure])}` : [];
          });
          return (
            <g key={position} className={`odds-line-${position}`}>
              <path d={`M${points.join('L')}`} />
              {(across / totals.length > DOT_SPACING || points.length === 1) && (
                <path className="odds-dots" d={`M${points.join('h0M')}h0`} />
              )}
            </g>
          );
        })}
      </svg>
      {measure === 'exactly' && grouped > 1 && (
        <p className="muted small">Each point stands for {counted(grouped, 'total')}.</p>
      )}
    </div>
  );
}

/** The chart is drawn at its real size, so that its lettering is as large on a phone as on a desk. */
function useWidth() {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(320);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.max(entry?.contentRect.width ?? 0, 200)));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return [frame, width] as const;
}

/** The first of …, 0.5, 1, 2, 5, 10, … that is at least `rough`. */
function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
}

function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step + 1e-9) - first + 1 }, (_, index) => (first + index) * step);
}
