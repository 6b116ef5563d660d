import { Fragment } from 'react';
import type { WaitView } from '../../table/view/view.ts';
import { useCampaign } from '../campaign/context.ts';
import { Button, classes } from '../ui/index.ts';
import { PromptAnswers } from './prompt.tsx';
import { When } from './when.tsx';

const MOST_NAMED = 4;

/** What this seat is asked, and then whom else the scene waits for. With `promptsOnly`, just the former. */
export function Awaited({ promptsOnly }: { promptsOnly?: boolean }) {
  const { view, scene, go } = useCampaign();
  const isMine = ({ seat }: { seat: string | null }) => (seat === null ? view.me.gm : seat === view.me.id);
  const prompts = view.prompts.filter(
    (prompt) => prompt.kind !== 'todo' && (isMine(prompt) || (!promptsOnly && prompt.scene === scene)),
  );
  const unprompted = promptsOnly
    ? []
    : view.waits.filter(({ text }) => !prompts.some((prompt) => prompt.text === text));
  const myTurns = unprompted.filter(isMine);
  const others = unprompted.filter((wait) => !isMine(wait) && wait.scene === scene);
  if (prompts.length + myTurns.length + others.length === 0) return null;

  const elsewhere = (where: string) =>
    where !== scene && (
      <button type="button" className="elsewhere" onClick={() => go({ pane: 'story', scene: where })}>
        in {view.scenes.find(({ id }) => id === where)?.title}
      </button>
    );

  return (
    <section className="awaited" aria-label="Whose move">
      {prompts.map((prompt) => (
        <div key={prompt.id} className={classes('row tight', isMine(prompt) && 'current')}>
          <p className="grow">
            {prompt.text}
            <Due wait={view.waits.find(({ text }) => text === prompt.text)} />
            {prompt.lapsed && <span className="muted small"> · overdue</span>} {elsewhere(prompt.scene)}
          </p>
          <PromptAnswers prompt={prompt} />
        </div>
      ))}
      {myTurns[0] && (
        <div className="row tight current">
          <p className="grow">
            <b>Your move:</b> <Waits waits={myTurns} /> {elsewhere(myTurns[0].scene)}
          </p>
          {view.me.gm ? (
            <Button small className="to-fight" onClick={() => go({ pane: 'table' })}>
              To the fight
            </Button>
          ) : (
            <Button small onClick={() => go({ pane: 'sheet', sheet: undefined, scene: myTurns[0]?.scene })}>
              To my sheet
            </Button>
          )}
        </div>
      )}
      {others.length > 0 && (
        <p className="muted small">
          Awaited: <Waits waits={others} />
        </p>
      )}
    </section>
  );
}

function Waits({ waits }: { waits: readonly WaitView[] }) {
  const named = waits.slice(0, MOST_NAMED).map((wait, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: two waits can read alike.
    <Fragment key={index}>
      {index > 0 && '; '}
      {wait.text}
      <Due wait={wait} />
    </Fragment>
  ));
  return (
    <>
      {named}
      {waits.length > MOST_NAMED && ` and ${waits.length - MOST_NAMED} more`}
    </>
  );
}

function Due({ wait }: { wait: WaitView | undefined }) {
  return wait?.dueAt ? (
    <span className="muted small">
      , by <When at={wait.dueAt} />
    </span>
  ) : null;
}
