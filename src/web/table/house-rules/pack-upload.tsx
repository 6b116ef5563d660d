import { useState } from 'react';
import { refuse } from '../../../common/refusal.ts';
import { counted } from '../../../common/words.ts';
import type { Change, PackPreview } from '../../../table/content/campaign-packs.ts';
import { valueInWords } from '../../../table/content/in-words.ts';
import { ActionDialog } from '../../actions/index.ts';
import { useTask } from '../../api/use-task.ts';
import { useCampaign } from '../../campaign/context.ts';
import { Disclosure, FileButton, RefusalText, Section } from '../../ui/index.ts';

/** Well over what the table takes, so that it is the table that names the limit; only a wrong file is stopped here. */
const MOST_BYTES = 4_000_000;
const FEW = 12;

export function PackUpload() {
  const { api } = useCampaign();
  const { busy, refusal, run } = useTask();
  const [pack, setPack] = useState<{ text: string; preview: PackPreview }>();

  async function read(file: File) {
    if (file.size > MOST_BYTES) refuse('too-large', `${file.name} is too large to be a pack.`);
    const text = await file.text();
    setPack({ text, preview: await api.send<PackPreview>('/pack/preview', { body: { text } }) });
  }

  return (
    <>
      <FileButton accept=".yaml,.yml,.json,.txt" busy={busy} onFile={(file) => run(() => read(file))}>
        Upload a pack
      </FileButton>
      {refusal && (
        <div className="card whole-row">
          <RefusalText>{refusal.detail}</RefusalText>
        </div>
      )}
      {pack && <PackDialog {...pack} onClose={() => setPack(undefined)} />}
    </>
  );
}

function Changes({ changes }: { changes: readonly Change[] }) {
  return changes.map(({ title, from, to }) => (
    <p key={title}>
      {title}: <del className="struck">{valueInWords(from)}</del> → <ins>{valueInWords(to)}</ins>
    </p>
  ));
}

function PackDialog({ text, preview, onClose }: { text: string; preview: PackPreview; onClose(): void }) {
  const { name, numbers, sections } = preview;
  const nothing = numbers.length + sections.length === 0 && 'This campaign already has everything in this pack.';
  return (
    <ActionDialog
      title={name}
      action="pack.add"
      input={{ text }}
      submit="Add the pack"
      whyNot={nothing}
      onClose={onClose}
    >
      <p className="muted">{nothing || 'This is what the pack would change. Sheets and old rolls stay as they are.'}</p>
      {numbers.length > 0 && (
        <Section title="Starting numbers">
          <Changes changes={numbers} />
        </Section>
      )}
      {sections.map(({ label, added, changed }) => (
        <Section key={label} title={label}>
          {added.length > 0 && (
            <Disclosure summary={`Adds ${counted(added.length, 'entry', 'entries')}`} startOpen={added.length <= FEW}>
              <p>{added.join(', ')}</p>
            </Disclosure>
          )}
          {changed.length > 0 && (
            <Disclosure
              summary={`Changes ${counted(changed.length, 'entry', 'entries')}`}
              startOpen={changed.length <= FEW}
            >
              {changed.map(({ name, changes }) => (
                <div key={name}>
                  <b>{name}</b>
                  <Changes changes={changes} />
                </div>
              ))}
            </Disclosure>
          )}
        </Section>
      ))}
    </ActionDialog>
  );
}
