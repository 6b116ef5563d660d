import type { EntryView } from '../../table/feed/entry-view.ts';
import { plainText } from '../../table/posts/passage-view.ts';

const LENGTH = 240;

export function speakerOf({ post, author }: EntryView): string {
  return post?.speaker?.name ?? author?.name ?? '';
}

/** An entry in one sentence, for screen readers and for lists. */
export function gistOf(entry: EntryView): string {
  const { post, card } = entry;
  const words = post && plainText(post.passages);
  const said = words && `${speakerOf(entry)}: ${words.length > LENGTH ? `${words.slice(0, LENGTH)}…` : words}`;
  const facts = card?.facts.map(
    ({ text, total }) => text.replace(/\.$/, '') + (total === undefined ? '' : `, ${total}`),
  );
  return [said, ...(facts ?? [])].filter(Boolean).join('; ');
}
