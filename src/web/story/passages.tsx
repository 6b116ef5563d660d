import { type ReactNode, useState } from 'react';
import { listed } from '../../common/words.ts';
import { allPassages } from '../../table/posts/passage.ts';
import { type PassageView, plainText, type SealedView } from '../../table/posts/passage-view.ts';
import { ActionDialog } from '../actions/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { Choices, DialogButton, Toggle } from '../ui/index.ts';
import { ProseText } from './prose.tsx';

/** What holds the passages, as `passage.reveal` names it. */
type Holder = { readonly entry: string } | { readonly handout: string };

/** A post's or a handout's text. Given its holder, it also says who reads each sealed passage, and offers to reveal it. */
export function Passages({ passages, of, lead }: { passages: readonly PassageView[]; of?: Holder; lead?: ReactNode }) {
  const sealed = [...allPassages(passages)].filter((passage) => passage.kind === 'sealed');
  return (
    <>
      <ProseText passages={passages} lead={lead} />
      {of && sealed.map((passage) => <SealNote key={passage.id} passage={passage} holder={of} />)}
    </>
  );
}

function SealNote({ passage, holder }: { passage: SealedView; holder: Holder }) {
  const { view } = useCampaign();
  const { label, tag, readers, revealed, mayReveal } = passage;
  const names = view.seats.filter(({ id }) => readers?.includes(id)).map(({ name }) => name);
  const verb = view.me.gm ? 'Reveal' : 'Share';
  const notes = [
    revealed && (tag === 'private' ? 'revealed' : 'translated'),
    readers && `${tag === 'private' ? 'read' : 'understood'} by ${listed(names) || 'no player'}`,
  ].filter(Boolean);
  if (notes.length === 0 && !mayReveal) return null;
  return (
    <div className="seal-note row tight muted small screen-only">
      {notes.length > 0 && `${tag === 'private' ? `To ${label}` : label}: ${notes.join(', ')}`}
      {mayReveal && (
        <DialogButton kind="quiet" small icon="eye" label={view.me.gm ? verb : `Share the ${label}`}>
          {(close) => <RevealDialog verb={verb} passage={passage} holder={holder} onClose={close} />}
        </DialogButton>
      )}
    </div>
  );
}

function RevealDialog(props: { verb: string; passage: SealedView; holder: Holder; onClose(): void }) {
  const { view } = useCampaign();
  const { verb, passage, holder, onClose } = props;
  const [toAll, setToAll] = useState(true);
  const [seats, setSeats] = useState<string[]>([]);
  const others = view.seats.filter(({ id, gm }) => !gm && id !== view.me.id && !passage.readers?.includes(id));
  return (
    <ActionDialog
      title={`${verb} this passage`}
      action="passage.reveal"
      input={{ ...holder, passage: passage.id, seats: toAll ? 'all' : seats }}
      submit={verb}
      whyNot={!toAll && seats.length === 0 && 'Pick who is to read it.'}
      onClose={onClose}
    >
      <q className="gist">{plainText(passage.passages)}</q>
      <Toggle label="Everyone here may read it" hint="This cannot be undone." value={toAll} onChange={setToAll} />
      {!toAll && (
        <Choices
          label="Only these"
          name="seats"
          options={others.map(({ id, name }) => ({ value: id, label: name }))}
          value={seats}
          onChange={setSeats}
        />
      )}
    </ActionDialog>
  );
}
