import type { Approach } from '../../../../rules/story-d20/sheet.ts';
import { Choices, TextField } from '../../../ui/index.ts';

const MOST_SOURCES = 10;
/** The source until a player names another, so that advantage takes one tap. */
const UNNAMED = 'Circumstances';
const KINDS = ['advantage', 'disadvantage'] as const;
const EXAMPLES = { advantage: 'the high ground', disadvantage: 'deep mud' };

type Kind = (typeof KINDS)[number];

interface EdgeProps {
  value: Approach;
  onChange(value: Approach): void;
}

export function EdgeFields({ value, onChange }: EdgeProps) {
  const applying = KINDS.filter((kind) => value[kind]?.length);
  function choose(chosen: readonly Kind[]) {
    const sourcesOf = (kind: Kind) => (applying.includes(kind) ? value[kind] : [UNNAMED]);
    const [advantage, disadvantage] = KINDS.map((kind) => (chosen.includes(kind) ? sourcesOf(kind) : undefined));
    onChange({ ...value, advantage, disadvantage });
  }
  return (
    <div className="stack tight">
      <Choices<Kind>
        label="The situation gives"
        hint={applying.length > 1 && 'They cancel, so one die is rolled.'}
        options={KINDS}
        value={applying}
        onChange={choose}
      />
      {applying.map((kind) => (
        <Sources key={kind} kind={kind} value={value} onChange={onChange} />
      ))}
    </div>
  );
}

/** A list of reasons, with a blank line for the next. */
function Sources({ kind, value, onChange }: EdgeProps & { kind: Kind }) {
  const named = value[kind]?.filter((source) => source !== UNNAMED) ?? [];
  const lines = named.length < MOST_SOURCES ? [...named, ''] : named;
  function change(index: number, text: string) {
    const sources = lines.with(index, text).filter((line) => line.trim());
    onChange({ ...value, [kind]: sources.length > 0 ? sources : [UNNAMED] });
  }
  return (
    <div className="story-indented stack tight">
      {lines.map((line, index) => (
        <TextField
          // biome-ignore lint/suspicious/noArrayIndexKey: a line's text changes as it is typed, so only its place can name it.
          key={index}
          label={index > 0 ? `Another source of ${kind}` : `Source of ${kind} (optional)`}
          hideLabel={index > 0}
          placeholder={index > 0 ? 'and…' : EXAMPLES[kind]}
          maxLength={500}
          value={line}
          onChange={(text) => change(index, text)}
        />
      ))}
    </div>
  );
}
