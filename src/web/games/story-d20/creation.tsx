import { findNamed } from '../../../common/names.ts';
import { counted, signed } from '../../../common/words.ts';
import type { Defence, Feature } from '../../../rules/story-d20/sheet.ts';
import { ActionForm } from '../../actions/index.ts';
import { useSeatDraft } from '../../campaign/drafts.ts';
import { useFieldRefusal } from '../../ui/form.tsx';
import { Button, Choices, Dialog, DialogButton, RefusalText, Section, Select, TextField } from '../../ui/index.ts';
import { BLANK_FEATURE, FeatureFields, FeatureList, whyNotWritten } from './feature-fields.tsx';
import { StyleField } from './rolls/defence-fields.tsx';
import { FeatureBlock } from './sheet/feature-block.tsx';
import { useStory } from './story.ts';

interface Draft {
  readonly name: string;
  readonly background: string;
  readonly languages: readonly string[];
  /** Names from the campaign's list. */
  readonly picked: readonly string[];
  readonly written: readonly Feature[];
  readonly style: Defence['style'];
  readonly reason: string;
}

/** Common is ticked, since a newcomer who skips the languages would otherwise understand nobody. */
const BLANK: Draft = {
  name: '',
  background: '',
  languages: ['Common'],
  picked: [],
  written: [],
  style: 'dodge',
  reason: '',
};

interface PartProps {
  draft: Draft;
  change(changes: Partial<Draft>): void;
}

export default function Creation({ onCreated }: { onCreated(character: string): void }) {
  const { view, content } = useStory();
  const [kept, setDraft, forget] = useSeatDraft('new-character', BLANK);
  // The GM may have changed the lists since this draft was begun.
  const draft = {
    ...kept,
    languages: kept.languages.filter((name) => findNamed(content.entries.languages, name)),
    picked: kept.picked.filter((name) => findNamed(content.entries.features, name)),
  };
  const change = (changes: Partial<Draft>) => setDraft({ ...draft, ...changes });
  const { name, background, languages, picked, written, style, reason } = draft;
  const unpicked = view.numbers.features - picked.length - written.length;
  return (
    <ActionForm
      action="character.create"
      input={{
        name,
        background,
        languages,
        features: [...picked, ...written],
        defence: { style, proficiency: reason },
      }}
      submit="Begin the story"
      aside={
        unpicked > 0 && (
          <span className="story-prospect muted small">
            <b>{counted(unpicked, 'feature')} left to pick</b> Later, ask the GM.
          </span>
        )
      }
      whyNot={(!name.trim() && 'Give your character a name.') || written.map(whyNotWritten).find(Boolean)}
      onDone={({ character }) => {
        forget();
        onCreated(String(character));
      }}
    >
      <TextField
        label="Name"
        name="name"
        maxLength={80}
        focusFirst
        value={name}
        onChange={(typed) => change({ name: typed })}
      />
      <Origins draft={draft} change={change} />
      <ChosenFeatures draft={draft} change={change} />
      <Section title="Standing defence">
        <StyleField label="When attacked, I usually" value={style} onChange={(chosen) => change({ style: chosen })} />
        <TextField
          label="Why are you good at that? (optional)"
          hint={`A reason from your background adds ${signed(view.numbers.proficiency)}.`}
          placeholder="A lifetime on slippery decks"
          value={reason}
          onChange={(typed) => change({ reason: typed })}
        />
      </Section>
    </ActionForm>
  );
}

function Origins({ draft, change }: PartProps) {
  const { view, content } = useStory();
  const { backgrounds, languages } = content.entries;
  const most = view.numbers.maxLanguages;
  const whyNot = draft.languages.length >= most && `${counted(most, 'language')} at most.`;
  const told = ({ name, text }: (typeof backgrounds)[number]) => (text ? `${name}. ${text}` : name);
  const borrowed = backgrounds.find((one) => told(one) === draft.background);

  function borrow(name: string) {
    const chosen = findNamed(backgrounds, name);
    if (!chosen) return;
    const ownWords = borrowed ? '' : draft.background.trim();
    const suggested = chosen.languages?.slice(0, most) ?? draft.languages;
    change({ background: `${ownWords}\n\n${told(chosen)}`.trim(), languages: ownWords ? draft.languages : suggested });
  }

  return (
    <>
      <TextField
        label="Background"
        name="background"
        multiline
        hint="Who you have been, in your own words. Whenever it explains a roll, you add proficiency."
        value={draft.background}
        onChange={(background) => change({ background })}
      />
      {backgrounds.length > 0 && (
        <Select
          label="Borrow a background"
          hideLabel
          placeholder="Or borrow one…"
          options={backgrounds.map(({ name }) => name)}
          value={borrowed?.name}
          onChange={borrow}
        />
      )}
      <Choices
        label={`Languages (${draft.languages.length} of ${most})`}
        name="languages"
        hint="You will not understand the others. Common counts as one."
        options={languages.map(({ name }) => ({ value: name, label: name, whyNot }))}
        value={draft.languages}
        onChange={(chosen) => change({ languages: chosen })}
      />
    </>
  );
}

function ChosenFeatures({ draft: { picked, written }, change }: PartProps) {
  const { view, content } = useStory();
  const refused = useFieldRefusal('features');
  const [count, most] = [picked.length + written.length, view.numbers.features];
  const whyNot = count >= most && `A new character here has at most ${counted(most, 'feature')}.`;
  return (
    <Section title={`Features (${count} of ${most})`}>
      {count === 0 && <p className="muted small">What sets you apart: a talent, an ancestry, a friend, some magic.</p>}
      {picked
        .flatMap((name) => findNamed(content.entries.features, name) ?? [])
        .map((feature) => {
          const drop = () => change({ picked: picked.filter((name) => name !== feature.name) });
          const button = (
            <Button small kind="quiet" icon="close" aria-label={`Remove ${feature.name}`} onClick={drop} />
          );
          return <FeatureBlock key={feature.name} feature={feature} action={button} />;
        })}
      {written.map((feature, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a feature's title changes as it is typed, so only its place can name it.
        <div key={index} className="card stack">
          <div className="spread">
            <h4>Your own feature</h4>
            <Button
              small
              kind="quiet"
              icon="close"
              aria-label="Remove this feature"
              onClick={() => change({ written: written.toSpliced(index, 1) })}
            />
          </div>
          <FeatureFields value={feature} onChange={(changed) => change({ written: written.with(index, changed) })} />
        </div>
      ))}
      <RefusalText>{refused}</RefusalText>
      <div className="story-pair">
        <DialogButton icon="book" label="Pick one" whyNot={whyNot}>
          {(close) => (
            <Dialog title="Pick a feature" onClose={close}>
              <FeatureList
                held={picked}
                take={({ name }) => (
                  <Button
                    small
                    aria-label={`Take ${name}`}
                    onClick={() => {
                      change({ picked: [...picked, name] });
                      close();
                    }}
                  >
                    Take
                  </Button>
                )}
              />
            </Dialog>
          )}
        </DialogButton>
        <Button icon="pen" whyNot={whyNot} onClick={() => change({ written: [...written, BLANK_FEATURE] })}>
          Write one
        </Button>
      </div>
    </Section>
  );
}
