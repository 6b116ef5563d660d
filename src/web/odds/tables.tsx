import type { ReactNode } from 'react';
import { numeral, rounded } from '../../common/words.ts';
import { type Band, bandName } from '../../odds/bands.ts';
import { percent } from '../../odds/percent.ts';
import { LineSample } from './chart.tsx';
import type { Answer, Series } from './comparison.ts';
import { MEASURES, type Measure } from './link.ts';

/** The chart's legend, with each roll's headline figures. */
export function Summary({ answer: { series, target } }: { answer: Answer }) {
  return (
    <Scrolling label="Each roll in brief">
      <thead>
        <tr>
          <th>Roll</th>
          <th className="number">Mean</th>
          {target !== undefined && <th className="number">{numeral(target)} or more</th>}
        </tr>
      </thead>
      <tbody>
        {series.map((roll) => (
          <tr key={roll.position}>
            <RollHeading roll={roll} scope="row" />
            <td className="number">{rounded(roll.mean, 2)}</td>
            {roll.reachesTarget !== undefined && <td className="number">{percent(roll.reachesTarget)}</td>}
          </tr>
        ))}
      </tbody>
    </Scrolling>
  );
}

export function Contests({ series }: { series: readonly Series[] }) {
  return (
    <Scrolling label="Opposed rolls">
      <thead>
        <tr>
          <th>Roll</th>
          {['Wins', 'Draws', 'Loses'].map((heading) => (
            <th key={heading} className="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {series.map(
          (roll) =>
            roll.againstFirst && (
              <tr key={roll.position}>
                <RollHeading roll={roll} scope="row" />
                <td className="number">{percent(roll.againstFirst.win)}</td>
                <td className="number">{percent(roll.againstFirst.draw)}</td>
                <td className="number">{percent(roll.againstFirst.lose)}</td>
              </tr>
            ),
        )}
      </tbody>
    </Scrolling>
  );
}

export function EveryTotal({ answer: { bands, series, target }, measure }: { answer: Answer; measure: Measure }) {
  const nameOf = (band: Band) =>
    ({ atLeast: numeral(band.least), exactly: bandName(band), atMost: numeral(band.most) })[measure];
  return (
    <Scrolling label="Chances by total">
      <thead>
        <tr>
          <th>{MEASURES[measure]}</th>
          {series.map((roll) => (
            <RollHeading key={roll.position} roll={roll} scope="col" />
          ))}
        </tr>
      </thead>
      <tbody>
        {bands.map((band, row) => (
          <tr key={band.least} className={band.least === target && band.most === target ? 'odds-wanted' : undefined}>
            <th scope="row">{nameOf(band)}</th>
            {series.map(({ position, chances }) => (
              <td key={position} className="number">
                {percent(chances[row]?.[measure] ?? 0, 2)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Scrolling>
  );
}

function RollHeading({ roll, scope }: { roll: Series; scope: 'row' | 'col' }) {
  return (
    <th scope={scope} className="odds-roll">
      <LineSample position={roll.position} /> {roll.notation}
    </th>
  );
}

function Scrolling({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus.
    <section className="odds-table" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </section>
  );
}
