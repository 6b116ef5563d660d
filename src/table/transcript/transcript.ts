import type { EntryView } from '../feed/entry-view.ts';
import { BBCODE } from './bbcode.ts';
import { entryProse } from './entry-prose.ts';
import type { Format } from './format.ts';
import { HTML } from './html.ts';
import { MARKDOWN } from './markdown.ts';

export const TRANSCRIPT_FORMATS = { markdown: MARKDOWN, html: HTML, bbcode: BBCODE };

export interface Story {
  readonly title: string;
  /** The scenes to tell, each as a chapter. */
  readonly scenes: readonly { readonly id: string; readonly title: string }[];
  /** A scene's entries as one seat sees them, oldest first. */
  entries(scene: string): AsyncIterable<EntryView> | Iterable<EntryView>;
}

const DATES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
/** A date heads each sitting, not each calendar day: an evening's play may cross midnight. */
const BREAK_BETWEEN_SITTINGS_MS = 8 * 60 * 60 * 1000;
const CHUNK_CHARACTERS = 32_000;

/** Writes a transcript in pieces, so that one of any length takes little memory. Empty scenes are left out. */
export async function* transcript(format: Format, story: Story): AsyncGenerator<string> {
  let chunk = format.opening(story.title);
  for (const scene of story.scenes) {
    let last: { at: number; date: string } | undefined;
    for await (const entry of story.entries(scene.id)) {
      if (!last) chunk += format.chapter(scene.title);
      const date = last && entry.at - last.at < BREAK_BETWEEN_SITTINGS_MS ? last.date : DATES.format(entry.at);
      if (date !== last?.date) chunk += format.day(date);
      last = { at: entry.at, date };
      chunk += format.entry(entryProse(entry));
      if (chunk.length < CHUNK_CHARACTERS) continue;
      yield chunk;
      chunk = '';
    }
  }
  yield chunk + format.closing;
}
