import { CopyButton, Dialog, Field } from '../ui/index.ts';

/** Shows the text before it is copied, since it holds whatever this seat may read, secrets included. */
export function ForumDialog({ text, onClose }: { text: string; onClose(): void }) {
  return (
    <Dialog title="Copy for a forum" onClose={onClose}>
      <Field label="BBCode" hint="It holds all that you can see here. Look for secrets before you paste it.">
        {(wiring) => <textarea {...wiring} className="input" rows={8} readOnly value={text} />}
      </Field>
      <CopyButton kind="primary" text={text} data-focus-first />
    </Dialog>
  );
}
