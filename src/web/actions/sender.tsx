import { type ReactNode, useRef, useState } from 'react';
import { refuse } from '../../common/refusal.ts';
import { stamped } from '../../common/stamped.ts';
import { isUnanswered, type Problem, problemOf, randomKey } from '../api/request.ts';
import { useCampaign } from '../campaign/context.ts';
import type { Inputs } from '../games/game-page.ts';
import { useLive } from '../live/live-campaign.ts';
import { READ_ONLY, type Sender, SenderContext, useRealDice } from './context.ts';
import { FaceQuestion, OverrideQuestion, RefusalNotice } from './questions.tsx';

/** The one way that the page sends actions. */
export function ActionSender({ children }: { children: ReactNode }) {
  const { api, scene, readOnly } = useCampaign();
  const live = useLive();
  const realDice = useRealDice();
  const [question, setQuestion] = useState<ReactNode>();
  const unanswered = useRef<{ json: string; key: string }>(undefined);

  function ask<Answer>(render: (answer: (value?: Answer) => void) => ReactNode) {
    return new Promise<Answer | undefined>((resolve) => setQuestion(render(resolve)));
  }

  /** Trying again after a silence reuses the key, so that a roll which did arrive is not made twice. */
  async function post(body: object): Promise<Inputs> {
    const json = JSON.stringify(body);
    const key = unanswered.current?.json === json ? unanswered.current.key : stamped(Date.now(), randomKey());
    unanswered.current = undefined;
    try {
      const { result } = await api.send<{ result?: Inputs }>('/actions', { body, idempotencyKey: key });
      // No push will bring what it changed.
      if (!live.read().connected) live.refresh();
      return result ?? {};
    } catch (error) {
      if (isUnanswered(problemOf(error))) unanswered.current = { json, key };
      throw error;
    }
  }

  /** What to add to the action so that it can go on, if the person gives it. */
  async function remedy(problem: Problem, dice: readonly number[]) {
    if (problem.overridable) {
      const agreed = await ask<true>((answer) => <OverrideQuestion problem={problem} onAnswer={answer} />);
      return agreed && { override: true };
    }
    const face = await ask<number | 'rest'>((answer) => (
      <FaceQuestion problem={problem} dice={dice} onAnswer={answer} />
    ));
    if (face === undefined) return undefined;
    return face === 'rest' ? { askDice: undefined } : { dice: [...dice, face] };
  }

  async function negotiate(body: Inputs & { dice?: number[] }): Promise<Inputs | undefined> {
    try {
      return await post(body);
    } catch (error) {
      const problem = problemOf(error);
      if (!problem.overridable && problem.code !== 'more-dice') throw error;
      const more = await remedy(problem, body.dice ?? []);
      try {
        return more && (await negotiate({ ...body, ...more }));
      } finally {
        setQuestion(undefined);
      }
    }
  }

  const sender: Sender = {
    async send(type, input) {
      if (readOnly) refuse('read-only', READ_ONLY);
      return negotiate({ type, scene, askDice: realDice.on || undefined, ...input });
    },
    act: (type, input) =>
      sender.send(type, input).catch((error) => {
        setQuestion(<RefusalNotice problem={problemOf(error)} onClose={() => setQuestion(undefined)} />);
        return undefined;
      }),
  };

  return (
    <SenderContext value={sender}>
      {children}
      {question}
    </SenderContext>
  );
}
