import { Refused } from '../../common/refusal.ts';

/** What a worker sends back: its figures so far, or why there are none. */
export interface Report<Figures> {
  readonly figures?: Figures;
  readonly refused?: string;
  readonly done: boolean;
}

/** Makes this worker answer a question with each step of a calculation. The page's side is `useWorker`. */
export function answerWith<Question, Figures>(calculate: (question: Question) => Iterable<Figures>): void {
  const report = (message: Report<Figures>) => postMessage(message);
  addEventListener('message', ({ data }: MessageEvent<Question>) => {
    try {
      for (const figures of calculate(data)) report({ figures, done: false });
      report({ done: true });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      report({ refused: error.message, done: true });
    }
  });
}
