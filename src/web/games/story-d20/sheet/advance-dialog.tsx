import { useState } from 'react';
import { signed } from '../../../../common/words.ts';
import { advance, TRACKS, type Track, whyNotAdvance } from '../../../../rules/story-d20/advancement.ts';
import { knows } from '../../../../rules/story-d20/languages.ts';
import type { Sheet } from '../../../../rules/story-d20/sheet.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { Choice } from '../../../ui/index.ts';
import { type Closable, type Known, useStory } from '../story.ts';

const SHOWN: Record<Track, { label: string; figure(sheet: Sheet): string }> = {
  hitDie: { label: 'Hit die', figure: ({ hitDie }) => `d${hitDie}` },
  proficiency: { label: 'Proficiency', figure: ({ proficiency }) => signed(proficiency) },
  language: { label: 'Languages', figure: ({ maxLanguages }) => `${maxLanguages}` },
  inventory: { label: 'Item slots', figure: ({ maxItems }) => `${maxItems}` },
};

export function AdvanceDialog({ character, onClose }: Closable & { character: Known }) {
  const { content } = useStory();
  const [track, setTrack] = useState<Track>();
  const [language, setLanguage] = useState<string>();
  const unknown = content.entries.languages.map(({ name }) => name).filter((name) => !knows(character, name));
  const options = TRACKS.map((value) => {
    const { label, figure } = SHOWN[value];
    const isLearned = value === 'language' && unknown.length === 0 && 'There is no language left to learn.';
    const whyNot = isLearned || whyNotAdvance(character, value);
    return {
      value,
      label,
      whyNot,
      note: whyNot ? figure(character) : `${figure(character)} → ${figure(advance(character, value))}`,
    };
  });
  const learning = track === 'language';
  return (
    <ActionDialog
      title={`${character.name} advances`}
      action="advance"
      input={{ character: character.id, track, language: learning ? language : undefined }}
      submit="Advance"
      whyNot={(!track && 'Pick what to improve.') || (learning && !language && 'Pick a language.')}
      onClose={onClose}
    >
      <Choice label="What improves?" name="track" options={options} value={track} onChange={setTrack} />
      {learning && (
        <Choice
          label="Learn"
          name="language"
          hint="You can read it at once, old handouts too. Only the GM can undo this."
          options={unknown}
          value={language}
          onChange={setLanguage}
        />
      )}
    </ActionDialog>
  );
}
