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
  const [typed, setTyped, forget] = useDraft<string | undefined>(draftKey, undefined);
  const [problem, setProblem] = useState<string>();
  const [saved, setSaved] = useState<string>();
  const [editing, setEditing] = useState(false);
  const pause = useRef<number>(undefined);

  async function save() {
    clearTimeout(pause.current);
    const text = readStored<string>(draftKey);
    if (text === undefined) return;
    try {
      if (text !== value || saved !== undefined) await onSave(text);
      setSaved(text);
      setProblem(undefined);
    } catch (error) {
      setProblem(error instanceof Error ? error.message : String(error));
    }
  }

  useEffect(() => {
    if (!editing && typed !== undefined && (typed === saved || typed === value)) forget();
  }, [editing, typed, saved, value, forget]);

  return (
    <div className="stack tight">
      <TextField
        {...field}
        value={typed ?? value}
        onChange={(text) => {
          setEditing(true);
          setTyped(text);
          clearTimeout(pause.current);
          if (field.multiline) pause.current = setTimeout(save, PAUSE_MS);
        }}
        onBlur={() => {
          setEditing(false);
          if (typed !== saved) void save();
        }}
      />
      <RefusalText>{problem}</RefusalText>
      <output className="muted small screen-only">
        {saved !== undefined && saved === (typed ?? value) && 'Saved'}
      </output>
    </div>
  );
}
