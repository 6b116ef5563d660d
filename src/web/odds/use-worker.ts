import { useEffect, useState } from 'react';
import type { Report } from './worker.ts';

/** Long enough that typing, or tapping a stepper, starts one calculation and not many. */
const SETTLE_MS = 150;

interface Progress<Figures> {
  readonly figures?: Figures;
  readonly refused?: string;
  readonly busy: boolean;
}

/**
 * Keeps a calculation, done off the page's thread, in step with a question in plain JSON. A new question ends the
 * worker of the old one, whose figures stay until the first new ones arrive.
 */
export function useWorker<Figures>(startWorker: () => Worker, question: unknown): Progress<Figures> {
  const [start] = useState(() => startWorker);
  const [latest, setLatest] = useState<Report<Figures> & { to?: string }>({ done: false });
  const asked: string | undefined = JSON.stringify(question);

  useEffect(() => {
    if (asked === undefined) return;
    let worker: Worker | undefined;
    const receive = (report: Report<Figures>) => {
      if (report.done) worker?.terminate();
      setLatest(({ figures }) => ({ figures: report.refused ? undefined : figures, ...report, to: asked }));
    };
    const timer = setTimeout(() => {
      worker = start();
      worker.onmessage = ({ data }) => receive(data);
      worker.onerror = () => receive({ refused: 'This could not be worked out. Reload the page.', done: true });
      worker.postMessage(JSON.parse(asked));
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [asked, start]);

  if (asked === undefined) return { busy: false };
  return { figures: latest.figures, refused: latest.refused, busy: latest.to !== asked || !latest.done };
}
