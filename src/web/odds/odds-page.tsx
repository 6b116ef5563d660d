import { useEffect, useState } from 'react';
import { Choice, CopyButton, Empty, Loading, NumberField, RefusalText, Section } from '../ui/index.ts';
import { Chart } from './chart.tsx';
import type { Answer } from './comparison.ts';
import { type Choices, choicesIn, MEASURES, searchFor } from './link.ts';
import { RollFields } from './roll-fields.tsx';
import { Contests, EveryTotal, Summary } from './tables.tsx';
import { useWorker } from './use-worker.ts';
import './odds.css';

const startWorker = () => new Worker(new URL('./comparison-worker.ts', import.meta.url), { type: 'module' });

const MEASURE_OPTIONS = (['atLeast', 'exactly', 'atMost'] as const).map((value) => ({ value, label: MEASURES[value] }));

export default function OddsPage() {
  const [choices, setChoices] = useState(() => choicesIn(location.search));
  const { rolls, target } = choices;
  const { figures: answer, refused, busy } = useWorker<Answer>(startWorker, { rolls, target });
  const link = location.origin + location.pathname + searchFor(choices);

  // Browsers limit how often the address may change, so it waits for a pause in the typing.
  useEffect(() => {
    if (!busy) history.replaceState(history.state, '', link);
  }, [busy, link]);

  return (
    <div className="stack loose">
      <div className="stack tight">
        <h1>Know the odds</h1>
        <p className="muted">Compare rolls before the dice fall. Every figure is computed, not sampled.</p>
      </div>
      <RollFields rolls={rolls} answer={answer} onChange={(rolls) => setChoices({ ...choices, rolls })} />
      <RefusalText>{refused}</RefusalText>
      <div className="odds-figures stack loose" aria-busy={busy}>
        {answer ? <Results answer={answer} choices={choices} onChange={setChoices} link={link} /> : busy && <Loading />}
      </div>
    </div>
  );
}

interface ResultsProps {
  answer: Answer;
  choices: Choices;
  onChange(choices: Choices): void;
  link: string;
}

function Results({ answer, choices, onChange, link }: ResultsProps) {
  const { target, measure } = choices;
  const { series } = answer;
  const [first, second] = series;
  if (!first) return <Empty>Write a roll above, such as 2d6+1, to see its odds.</Empty>;
  const omitted = Math.max(...series.map((roll) => roll.omitted));
  const share = (
    <CopyButton small text={link}>
      Copy link
    </CopyButton>
  );
  return (
    <>
      <Section title="The odds" level={2} actions={share}>
        <Chart answer={answer} measure={measure} />
        <Summary answer={answer} />
        <div className="odds-options row">
          <NumberField label="Total needed" value={target} onChange={(target) => onChange({ ...choices, target })} />
          <Choice
            label="Chance of rolling"
            options={MEASURE_OPTIONS}
            value={measure}
            onChange={(measure) => onChange({ ...choices, measure })}
          />
        </div>
      </Section>
      {second && (
        <Section title="Opposed" level={2}>
          <p className="odds-roll muted">Rolled against {first.notation}, with the higher total winning.</p>
          <Contests series={series} />
        </Section>
      )}
      <Section title="Total by total" level={2}>
        <EveryTotal answer={answer} measure={measure} />
        <p className="muted small">
          A long roll’s rarest totals have no row, but they count in every figure.
          {omitted > 0 && ` Explosions never end, so a chance of ${omitted.toExponential(0)} was cut from them.`}
        </p>
      </Section>
    </>
  );
}
