import { didYouMean, fold, sameName } from '../../common/names.ts';
import { refuse } from '../../common/refusal.ts';
import type { Kind, Records } from '../records/records.ts';
import type { EntriesOf, Named, Sections } from './sections.ts';

/** One entry of a campaign's content. */
export interface Content {
  readonly id: string;
  readonly section: string;
  readonly entry: Named;
  /** Out of play: players are not shown it and nobody can take it, but sheets that have it keep it. */
  readonly hidden: boolean;
}

export const MOST_CONTENT = 10_000;
export const CONTENT: Kind<Content> = { name: 'content', undoable: false, most: MOST_CONTENT };

export const contentId = (section: string, name: string) => `${section}/${fold(name)}`;

export function entriesIn(records: Records, section: string, which: 'all' | 'in play' | 'hidden'): Named[] {
  const wanted = (hidden: boolean) => which === 'all' || hidden === (which === 'hidden');
  return records.list(CONTENT).flatMap((one) => (one.section === section && wanted(one.hidden) ? one.entry : []));
}

function findContent(records: Records, section: string, name: string): Content | undefined {
  const named = records.get(CONTENT, contentId(section, name));
  if (named) return named;
  const isAlias = (alias: string) => sameName(alias, name);
  const aliased = records.list(CONTENT).find((one) => one.section === section && one.entry.aliases?.some(isAlias));
  // Through `get`, so that an amended roll has the entry as it was.
  return aliased && records.get(CONTENT, aliased.id);
}

/** A game's typed way into a campaign's content. Names match in any letter case, and so do aliases. */
export function contentOf<Declared extends Sections>(sections: Declared) {
  type Key = keyof Declared & string;
  type Entry<Of extends Key> = EntriesOf<Declared>[Of][number];

  const inPlay = <Of extends Key>(records: Records, section: Of) =>
    entriesIn(records, section, 'in play') as unknown as readonly Entry<Of>[];

  function offered<Of extends Key>(records: Records, section: Of, name: string) {
    const found = findContent(records, section, name);
    return (found?.hidden ? undefined : found?.entry) as Entry<Of> | undefined;
  }

  return {
    inPlay,
    /** An entry that is in play. */
    offered,
    /** An entry, hidden or not: for what a sheet already has. */
    find: <Of extends Key>(records: Records, section: Of, name: string) =>
      findContent(records, section, name)?.entry as Entry<Of> | undefined,
    /** An entry that is in play, or a refusal of the input `field` with the nearest name. */
    require<Of extends Key>(records: Records, section: Of, name: string, field?: string): Entry<Of> {
      const entry = offered(records, section, name);
      if (entry) return entry;
      const names = entriesIn(records, section, 'in play').map((one) => one.name);
      const detail = `This campaign has no ${sections[section]?.noun} called “${name}”.${didYouMean(name, names)}`;
      return refuse('unknown-name', detail, field);
    },
  };
}
