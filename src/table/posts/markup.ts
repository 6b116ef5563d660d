import { distance } from 'fastest-levenshtein';
import { didYouMean } from '../../common/names.ts';
import { refuse } from '../../common/refusal.ts';
import { LIMITS } from '../limits.ts';

/** A post's text as a tree of tags. What the tags mean is settled later, against the campaign. */
export type Markup = string | Tagged;

export interface Tagged {
  readonly tag: string;
  readonly argument: string;
  readonly inside: Markup[];
}

/** `[[2d6]]` reads as this tag too. */
export const DICE_TAG = 'dice';
const FORUM_TAGS = ['b', 'i', 'u', 's', 'quote', 'spoiler', 'ooc', 'url', 'img', 'list', DICE_TAG, 'roll'];
/** Pasted from a forum, these lose their look and keep their words. */
const DECORATIONS = ['color', 'colour', 'size', 'font', 'center', 'centre', 'left', 'right', 'indent', 'code'];

/** These are prose too, as in `door[s]`, unless the text closes them. */
const ALSO_WORDS = ['i', 's', 'u', 'left', 'right', 'list', 'code'];

// An escaped bracket, an inline roll (which may hold labels), or something shaped like a tag.
const TOKEN =
  /\\[[\\]|\[\[((?:[^[\]\n]|\[[^[\]\n]*\]){1,1000})\]\]|\[ *(?:(\/) *)?(\p{L}{1,20}) *(?:=([^[\]\n]{0,1000}))?\]/gu;

function broken(detail: string): never {
  return refuse('broken-tag', detail, 'text');
}

/** `seals` are the tags that hide words. Anything that might be a slip for one is refused, never taken as text. */
export function parseMarkup(text: string, seals: readonly string[]): Markup[] {
  const isProse = (tag: string) => ALSO_WORDS.includes(tag) && !new RegExp(`\\[ */ *${tag} *\\]`, 'i').test(text);
  const known = [...seals, ...FORUM_TAGS, ...DECORATIONS].filter((tag) => !isProse(tag));
  const root: Tagged = { tag: '', argument: '', inside: [] };
  const open: Tagged[] = [];
  const add = (markup: Markup) => (open.at(-1) ?? root).inside.push(markup);
  let [read, tags] = [0, 0];
  const addTextUpTo = (end: number) => end > read && add(withoutSlips(text.slice(read, end), seals));

  for (const { 0: token, 1: notation, 2: slash, 3: word = '', 4: argument, index } of text.matchAll(TOKEN)) {
    const tag = word.toLowerCase();
    const isLinkText = !slash && argument === undefined && text[index + token.length] === '(' && !seals.includes(tag);
    if (notation === undefined && (isLinkText || !known.includes(tag))) {
      if (slash || argument !== undefined) {
        broken(`${token.slice(0, 40)} is not a tag here.${didYouMean(tag, known)} To write a bracket, type \\[.`);
      }
      continue;
    }
    if (++tags > 2 * LIMITS.tagsInPost) broken(`A post can have at most ${LIMITS.tagsInPost} tags.`);
    addTextUpTo(index);
    read = index + token.length;

    if (notation !== undefined) add({ tag: DICE_TAG, argument: '', inside: [withoutTags(notation)] });
    else if (slash) close(open, tag);
    else {
      const tagged = { tag, argument: (argument ?? '').trim().replace(/^["“](.*)["”]$/, '$1'), inside: [] };
      add(tagged);
      if (open.push(tagged) > LIMITS.tagDepth) broken(`Tags can be at most ${LIMITS.tagDepth} deep.`);
    }
  }
  addTextUpTo(text.length);
  const unclosed = open.at(-1)?.tag;
  if (unclosed)
    broken(`[${unclosed}] is never closed. Add [/${unclosed}] where it ends, or type \\[ for a plain bracket.`);
  return root.inside;
}

function close(open: Tagged[], tag: string): void {
  const innermost = open.pop()?.tag;
  if (innermost === tag) return;
  if (open.some((outer) => outer.tag === tag)) broken(`Close [${innermost}] before [/${tag}].`);
  broken(`[/${tag}] closes nothing. Add [${tag}] where it starts, or check how that is spelt.`);
}

// A word after some kind of opening bracket, or between a slash and a closing one, or before `=…]`.
const TAG_LIKE = new RegExp(
  [
    /(?<!\\)(?<bracket>[[［{<(]) *(?:(?<slash>[/\\]) *)?(?<opened>\p{L}{4,20}) *(?<equals>=)?/u,
    /(?<!\\\[)\/(?<closed>\p{L}{4,20}) *\]/u,
    /(?<![\p{L}[])(?<assigned>\p{L}{4,20})=[^[\]\n]{0,100}\]/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);
const LINK = /^\[[^[\]\n]*\]\(/;
const lettersOf = (word: string) => [...word].sort().join('');

function withoutSlips(text: string, seals: readonly string[]): string {
  for (const { 0: token, groups = {}, index } of text.matchAll(TAG_LIKE)) {
    const { bracket, slash, equals, opened, closed, assigned } = groups;
    const word = (opened ?? closed ?? assigned ?? '').toLowerCase();
    const isSurelyATag = !bracket || slash || equals;
    if (!isSurelyATag && (bracket !== '[' || LINK.test(text.slice(index, index + 200)))) continue;
    const isSlipFor = (seal: string) =>
      distance(word, seal) <= (isSurelyATag ? 2 : 1) || lettersOf(word) === lettersOf(seal);
    const meant = seals.find(isSlipFor);
    if (!meant) continue;
    broken(
      `“${token.trim().slice(0, 40)}” looks like a broken tag. Write [${meant}=…]…[/${meant}], or type \\[ for a plain bracket.`,
    );
  }
  return text;
}

/** A roll shows its labels and comment to all who see it, so a tag among them would hide nothing. */
export function withoutTags(notation: string): string {
  if (/\[ *(\/|\p{L}+ *=)/u.test(notation)) broken('A roll cannot have a tag inside it. Put the tag around the roll.');
  return notation;
}

/** The text inside, without its tags. */
export function bareText(markup: readonly Markup[]): string {
  return markup.map((part) => (typeof part === 'string' ? part : bareText(part.inside))).join('');
}
