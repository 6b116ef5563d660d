import { useRef, useState } from 'react';
import { type Problem, problemOf } from './request.ts';

/** Runs requests one at a time for a form or a button, and holds the last refusal. `run` gives nothing if refused. */
export function useTask() {
  const [state, setState] = useState<{ busy: boolean; refusal?: Problem }>({ busy: false });
  const running = useRef(false);

  async function run<Outcome>(task: () => Promise<Outcome>): Promise<Outcome | undefined> {
    if (running.current) return undefined;
    running.current = true;
    setState({ busy: true });
    try {
      const outcome = await task();
      setState({ busy: false });
      return outcome;
    } catch (error) {
      setState({ busy: false, refusal: problemOf(error) });
      return undefined;
    } finally {
      running.current = false;
    }
  }

  return { ...state, run };
}
