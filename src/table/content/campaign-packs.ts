import { dequal } from 'dequal/lite';
import { refuse } from '../../common/refusal.ts';
import type { Draft } from '../records/draft.ts';
import type { Records } from '../records/records.ts';
import { numbersOf, SETTINGS, settingsOf } from '../settings.ts';
import { CONTENT, type Content, contentId, entriesIn, MOST_CONTENT } from './content.ts';
import { mapValues } from './map-values.ts';
import { type Pack, readPack, writePack } from './pack.ts';
import type { GameContent } from './sections.ts';
import type { Shape } from './shape.ts';
import { shapeOf } from './shape-of.ts';

export interface Change {
  /** The title of the field or starting number. */
  readonly title: string;
  readonly from: unknown;
  readonly to: unknown;
}

export interface SectionPreview {
  readonly label: string;
  readonly added: readonly string[];
  readonly changed: readonly { readonly name: string; readonly changes: readonly Change[] }[];
}

/** What adding a pack would change. It lists nothing that would stay as it is. */
export interface PackPreview {
  readonly name: string;
  readonly numbers: readonly Change[];
  readonly sections: readonly SectionPreview[];
}

const currentNumbers = (records: Records, game: GameContent) => numbersOf(records, game.numbers.parse({}));

function changesBetween(was: object, is: object, { properties = {} }: Shape): Change[] {
  return Object.entries(properties)
    .map(([key, { title = key }]) => ({ title, from: Reflect.get(was, key), to: Reflect.get(is, key) }))
    .filter(({ from, to }) => !dequal(from, to));
}

/** The records that a pack makes or replaces in one section. */
function contentFrom(records: Records, pack: Pack, section: string): Content[] {
  const byId = new Map<string, Content>();
  for (const entry of pack.entries[section] ?? []) {
    const id = contentId(section, entry.name);
    byId.set(id, { id, section, entry, hidden: false });
  }
  for (const name of pack.hide[section] ?? []) {
    const id = contentId(section, name);
    const content = byId.get(id) ?? records.get(CONTENT, id);
    if (!content) refuse('unknown-name', `To hide “${name}”, give its main name.`, 'text');
    byId.set(id, { ...content, hidden: true });
  }
  return [...byId.values()];
}

function planPack(records: Records, game: GameContent, text: string) {
  const pack = readPack(text, game, (section) => entriesIn(records, section, 'all'));
  const content: Content[] = [];
  const sections = Object.entries(game.sections).map(([section, { label, entry: schema }]): SectionPreview => {
    const [added, changed]: [string[], { name: string; changes: Change[] }[]] = [[], []];
    for (const is of contentFrom(records, pack, section)) {
      const was = records.get(CONTENT, is.id);
      content.push(is);
      if (!was) {
        added.push(is.entry.name);
        continue;
      }
      const changes = changesBetween(was.entry, is.entry, shapeOf(schema));
      if (was.hidden !== is.hidden) changes.push({ title: 'Hidden', from: was.hidden, to: is.hidden });
      if (changes.length > 0) changed.push({ name: is.entry.name, changes });
    }
    return { label, added, changed };
  });
  if (sections.reduce((count, { added }) => count + added.length, records.list(CONTENT).length) > MOST_CONTENT) {
    refuse('campaign-full', `A campaign holds ${MOST_CONTENT.toLocaleString('en')} entries at most.`, 'text');
  }
  const numbers = currentNumbers(records, game);
  const preview: PackPreview = {
    name: pack.name,
    numbers: changesBetween(numbers, { ...numbers, ...pack.settings }, shapeOf(game.numbers)),
    sections: sections.filter(({ added, changed }) => added.length + changed.length > 0),
  };
  return { preview, content, settings: pack.settings };
}

export function previewPack(records: Records, game: GameContent, text: string): PackPreview {
  return planPack(records, game, text).preview;
}

/** Adds all of a pack or refuses, and says what it changed. */
export function addPack(draft: Draft, game: GameContent, text: string): PackPreview {
  const { preview, content, settings } = planPack(draft, game, text);
  for (const one of content) draft.put(CONTENT, one);
  if (preview.numbers.length > 0) draft.put(SETTINGS, { id: 'game', values: { ...numbersOf(draft, {}), ...settings } });
  return preview;
}

/** A campaign's content and starting numbers, secrets included, as a pack that another campaign can add. */
export function campaignPack(records: Records, game: GameContent, format: 'yaml' | 'json'): string {
  const pack = {
    name: settingsOf(records).name,
    settings: currentNumbers(records, game),
    entries: mapValues(game.sections, (_section, key) => entriesIn(records, key, 'all')),
    hide: mapValues(game.sections, (_section, key) => entriesIn(records, key, 'hidden').map(({ name }) => name)),
  };
  return writePack(game, pack, format);
}
