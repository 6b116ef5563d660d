import type { Reader } from '../audience.ts';
import type { Records } from '../records/records.ts';
import { entriesIn } from './content.ts';
import { mapValues } from './map-values.ts';
import type { EntriesOf, GameContent, KindsByField, Named, Sections } from './sections.ts';
import type { Shape } from './shape.ts';
import { shapeOf } from './shape-of.ts';

export interface SectionView {
  readonly key: string;
  readonly label: string;
  readonly noun: string;
  readonly proposable: boolean;
  readonly references: Readonly<Record<string, string>>;
  readonly onlyFor: KindsByField;
  /** The JSON Schema of one entry. */
  readonly shape: Shape;
  /** For the GM: the entries that are out of play. */
  readonly hidden: readonly Named[];
}

export interface ContentView<Declared extends Sections = Sections> {
  /** What is in play, oldest first. A player's secret sections are empty. */
  readonly entries: EntriesOf<Declared>;
  readonly sections: readonly SectionView[];
  /** The JSON Schema of the starting numbers, with the authors' values as defaults. */
  readonly numbers: Shape;
}

export function seeContent(records: Records, game: GameContent, { gm }: Pick<Reader, 'gm'>): ContentView {
  const known = Object.entries(game.sections).filter(([, { secret }]) => gm || !secret);
  return {
    entries: mapValues(game.sections, ({ secret }, key) => (gm || !secret ? entriesIn(records, key, 'in play') : [])),
    sections: known.map(([key, { label, noun, entry, proposable = false, references = {}, onlyFor = {} }]) => ({
      key,
      label,
      noun,
      proposable,
      references,
      onlyFor,
      shape: shapeOf(entry),
      hidden: gm ? entriesIn(records, key, 'hidden') : [],
    })),
    numbers: shapeOf(game.numbers),
  };
}
