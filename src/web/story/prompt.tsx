import { useState } from 'react';
import type { PromptView } from '../../table/prompts/prompt.ts';
import type { CharacterView } from '../../table/view/view.ts';
import { ActionButton, ActionDialog } from '../actions/index.ts';
import { useCampaign } from '../campaign/context.ts';
import type { Inputs } from '../games/game-page.ts';
import { DialogButton } from '../ui/index.ts';

const DISMISSALS = { todo: 'Done', roll: 'Cancel', post: 'Cancel' } as const;

/** The buttons that answer a prompt or a to-do. */
export function PromptAnswers({ prompt }: { prompt: PromptView }) {
  const { view } = useCampaign();
  const character = view.characters.find(({ id }) => id === prompt.character);
  const forAnother = prompt.seat !== null && prompt.seat !== view.me.id;
  const kind = prompt.kind === 'roll' && !forAnother ? 'primary' : undefined;
  return (
    <div className="row tight">
      {prompt.answers.map((answer, index) => {
        const label = forAnother ? `${answer.label} for them` : answer.label;
        return character && answer.open.length > 0 ? (
          <DialogButton key={label} kind={kind} small label={label}>
            {(close) => <AnswerDialog {...{ prompt, answer, index, character }} onClose={close} />}
          </DialogButton>
        ) : (
          <ActionButton
            key={label}
            kind={kind}
            small
            action="prompt.answer"
            input={{ prompt: prompt.id, answer: index }}
          >
            {label}
          </ActionButton>
        );
      })}
      {(view.me.gm || prompt.kind === 'post') && (
        <ActionButton
          kind={prompt.answers.length > 0 ? 'quiet' : undefined}
          small
          action="prompt.dismiss"
          input={{ prompt: prompt.id }}
        >
          {view.me.gm ? DISMISSALS[prompt.kind] : 'Pass'}
        </ActionButton>
      )}
    </div>
  );
}

interface AnswerProps {
  prompt: PromptView;
  answer: PromptView['answers'][number];
  index: number;
  character: CharacterView;
  onClose(): void;
}

function AnswerDialog({ prompt, answer, index, character, onClose }: AnswerProps) {
  const { game } = useCampaign();
  const [choices, setChoices] = useState<Inputs>({});
  return (
    <ActionDialog
      title={prompt.text}
      action="prompt.answer"
      input={{ prompt: prompt.id, answer: index, choices, scene: prompt.scene }}
      submit={answer.label}
      rolls
      onClose={onClose}
    >
      <game.AnswerFields character={character} answer={answer} value={choices} onChange={setChoices} />
    </ActionDialog>
  );
}

/** The GM's to-dos that came of an entry, shown under its card. */
export function Offers({ entry }: { entry: string }) {
  const { view } = useCampaign();
  return view.prompts
    .filter((prompt) => prompt.kind === 'todo' && prompt.entry === entry)
    .map((prompt) => (
      <div key={prompt.id} className="offer current row tight">
        <p className="grow small">{prompt.text}</p>
        <PromptAnswers prompt={prompt} />
      </div>
    ));
}
