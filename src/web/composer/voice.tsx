import { useCampaign } from '../campaign/context.ts';
import { NARRATOR, OUT_OF_CHARACTER, usePostDraft } from '../campaign/post-draft.ts';
import { Button, Select } from '../ui/index.ts';

export function VoicePicker() {
  const { view } = useCampaign();
  const { cast, voice, setVoice } = usePostDraft();
  return (
    <Select
      label="Speak as"
      hideLabel
      options={[
        { value: NARRATOR, label: view.me.gm ? 'Narrator' : view.me.name },
        { value: OUT_OF_CHARACTER, label: 'Out of character' },
        ...cast
          .toSorted((one, other) => Number(other.npc) - Number(one.npc))
          .map(({ id, name }) => ({ value: id, label: `As ${name}` })),
      ]}
      value={voice}
      onChange={setVoice}
    />
  );
}

export function QuoteNote() {
  const { quote, change } = usePostDraft();
  return quote ? (
    <div className="quoted spread small">
      <span className="gist">{quote.gist}</span>
      <Button
        kind="quiet"
        small
        icon="close"
        aria-label="Drop the quote"
        onClick={() => change({ quote: undefined })}
      />
    </div>
  ) : null;
}
