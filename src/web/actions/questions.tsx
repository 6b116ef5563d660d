import { useState } from 'react';
import { hasFace, highestFace, lowestFace } from '../../dice/dice.ts';
import type { Problem } from '../api/request.ts';
import { Button, Dialog, Die, Form, NumberField } from '../ui/index.ts';
import './actions.css';

/** A larger die's faces would not fit on a phone, so its face is typed. */
const MOST_FACES_SHOWN = 20;

export function OverrideQuestion({ problem, onAnswer }: { problem: Problem; onAnswer(agreed?: true): void }) {
  return (
    <Dialog title="The rules say no" onClose={() => onAnswer()}>
      <Form
        submit="Do it anyway"
        onSubmit={() => onAnswer(true)}
        aside={<Button onClick={() => onAnswer()}>Leave it</Button>}
      >
        <p className="notice">{problem.detail}</p>
        <p className="muted">You have the last word. The story will show that you overrode the rule.</p>
      </Form>
    </Dialog>
  );
}

interface FaceProps {
  problem: Problem;
  /** The faces entered so far. */
  dice: readonly number[];
  onAnswer(face?: number | 'rest'): void;
}

export function FaceQuestion({ problem: { detail, sides = 6 }, dice, onAnswer }: FaceProps) {
  const [lowest, highest] = [lowestFace(sides), highestFace(sides)];
  return (
    <Dialog title="Real dice" onClose={() => onAnswer()}>
      <p aria-live="polite">
        <b>{detail}</b> {dice.length > 0 && <span className="muted">So far: {dice.join(', ')}.</span>}
      </p>
      {highest > MOST_FACES_SHOWN ? (
        <TypedFace key={dice.length} sides={highest} onAnswer={onAnswer} />
      ) : (
        <div className="faces">
          {Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index).map((face) => (
            <Button key={face} kind="quiet" aria-label={String(face)} onClick={() => onAnswer(face)}>
              <Die sides={sides} face={face} />
            </Button>
          ))}
        </div>
      )}
      <Button onClick={() => onAnswer('rest')}>Roll the rest for me</Button>
    </Dialog>
  );
}

function TypedFace({ sides, onAnswer }: { sides: number; onAnswer(face?: number): void }) {
  const [face, setFace] = useState<number>();
  const isFace = face !== undefined && hasFace(sides, face);
  return (
    <Form submit="Enter" whyNot={!isFace && `Type a face from 1 to ${sides}.`} onSubmit={() => onAnswer(face)}>
      <NumberField label="It shows" min={1} max={sides} value={face} onChange={setFace} />
    </Form>
  );
}

export function RefusalNotice({ problem, onClose }: { problem: Problem; onClose(): void }) {
  return (
    <Dialog title="Nothing was changed" onClose={onClose}>
      <Form submit="OK" onSubmit={onClose}>
        <p className="notice typed" role="alert">
          {problem.detail}
        </p>
      </Form>
    </Dialog>
  );
}
