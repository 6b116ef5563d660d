import { useState } from 'react';
import { useCampaign } from '../campaign/context.ts';
import type { ComposerTag } from '../games/game-page.ts';
import { Choice, Choices, Dialog, Empty, Form, TextField } from '../ui/index.ts';

interface TagDialogProps {
  /** What was selected. */
  words: string;
  onTagged(text: string): void;
  onClose(): void;
}

const tagged = (tag: string, argument: string, words: string) => `[${tag}=${argument}]${words}[/${tag}]`;
const whyNotBlank = (words: string) => words.trim() === '' && 'Write the words first.';

export function PrivateDialog({ words: selected, onTagged, onClose }: TagDialogProps) {
  const { view } = useCampaign();
  const [words, setWords] = useState(selected);
  const [names, setNames] = useState<string[]>([]);
  const players = view.seats.filter(({ id, gm }) => !gm && id !== view.me.id);
  const playedBy = (seat: string) => view.characters.find((one) => one.seat === seat && !one.retired)?.name;
  return (
    <Dialog title="Private to…" onClose={onClose}>
      <Form
        submit="Add to the text"
        whyNot={whyNotBlank(words)}
        onSubmit={() => onTagged(tagged('private', names.join(';') || 'GM', words))}
      >
        {players.length > 0 && (
          <Choices
            label="Who may read it"
            hint="The GM reads everything, so pick nobody to tell the GM alone. The others see no trace of it."
            options={players.map(({ id, name }) => ({ value: name, label: name, note: playedBy(id) }))}
            value={names}
            onChange={setNames}
          />
        )}
        {players.length === 0 && <p className="muted">Only you and the GM will read it.</p>}
        <TextField label="The private words" multiline value={words} onChange={setWords} />
      </Form>
    </Dialog>
  );
}

export function GameTagDialog({ tag, words: selected, onTagged, onClose }: TagDialogProps & { tag: ComposerTag }) {
  const [words, setWords] = useState(selected);
  const [choice, setChoice] = useState(tag.choices[0]);
  return (
    <Dialog title={tag.label} onClose={onClose}>
      {choice === undefined ? (
        <Empty>This speaker has none to choose from. Write as another character.</Empty>
      ) : (
        <Form
          submit="Add to the text"
          whyNot={whyNotBlank(words)}
          onSubmit={() => onTagged(tagged(tag.tag, choice, words))}
        >
          <Choice label={tag.label} hideLabel options={tag.choices} value={choice} onChange={setChoice} />
          <TextField label="The words" multiline value={words} onChange={setWords} />
        </Form>
      )}
    </Dialog>
  );
}
