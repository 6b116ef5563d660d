import { useEffect, useRef, useState } from 'react';
import { TextField, type TextFieldProps } from './field.tsx';
import { RefusalText } from './form.tsx';
import { readStored, useDraft } from './use-draft.ts';

const PAUSE_MS = 1200;

interface SavedTextProps extends Omit<TextFieldProps, 'onChange' | 'onBlur' | 'name'> {
  /** Unique to what is edited, such as `notes:${character.id}`. Text not yet saved is kept under it. */
  draftKey: string;
  /** Rejects, with a sentence as its message, if the text was not saved. */
  onSave(text: string): Promise<unknown>;
}

/**
 * Text that saves itself on leaving the field, and if `multiline` after a pause in typing too.
 * What was typed outranks `value` until it has been saved and left, so a live update never disturbs it.
 */
export function SavedText({ draftKey, value, onSave, ...field }: SavedTextProps) {
  const [unsaved, setUnsaved, forget] = useDraft<string | undefined>(draftKey, undefined);
  const [beingTyped, setBeingTyped] = useState<string>();
  const [outcome, setOutcome] = useState<{ saved?: string; problem?: string }>({});
  const pause = useRef<number>(undefined);
  const shown = unsaved ?? beingTyped ?? value;

  async function save() {
    clearTimeout(pause.current);
    const text = readStored<string>(draftKey);
    if (text === undefined) return;
    try {
      await onSave(text);
      if (readStored(draftKey) === text) forget();
      setOutcome({ saved: text });
    } catch (error) {
      setOutcome({ problem: error instanceof Error ? error.message : String(error) });
    }
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: this is only for text that a reload cut short.
  useEffect(() => void save(), []);

  return (
    <div className="stack tight">
      <TextField
        {...field}
        value={shown}
        onChange={(text) => {
          setBeingTyped(text);
          setUnsaved(text);
          clearTimeout(pause.current);
          if (field.multiline) pause.current = setTimeout(save, PAUSE_MS);
        }}
        onBlur={() => {
          setBeingTyped(undefined);
          save();
        }}
      />
      <RefusalText>{outcome.problem}</RefusalText>
      <output className="muted small screen-only">{outcome.saved === shown && 'Saved'}</output>
    </div>
  );
}
