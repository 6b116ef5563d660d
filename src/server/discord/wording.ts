import type { Awaited, Notice } from '../../table/notices/notice.ts';
import type { Records } from '../../table/records/records.ts';
import { MAIN_SCENE, SCENE } from '../../table/scenes/scene.ts';
import { entryProse } from '../../table/transcript/entry-prose.ts';
import { isBlock, type Prose } from '../../table/transcript/prose.ts';
import type { Message } from './webhook.ts';

const LONGEST_MESSAGE = 2000;
/** Even with every character escaped, a notice fits in one message with its link. */
const LONGEST_EXCERPT = 300;

export interface Setting {
  /** The address of the campaign's page. */
  readonly address: string;
  readonly records: Records;
}

/** The start of someone's text, on one line, with nothing in it that Discord would take for markup or a mention. */
function excerpt(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  const brief =
    line.length > LONGEST_EXCERPT ? `${line.slice(0, LONGEST_EXCERPT).replace(/\p{Cs}$| \S{0,20}$/u, '')}…` : line;
  return brief.replace(/[\\*_~`|<>[\]@]|^[#+-]/g, '\\$&');
}

function wordsOf(prose: Prose): string {
  if (typeof prose === 'string') return prose;
  if (prose.kind === 'roll') return `${prose.notation} = ${prose.total}`;
  if (prose.kind === 'span' && prose.style === 'spoiler') return '(spoiler)';
  const words = 'children' in prose ? prose.children.map(wordsOf).join('') : 'text' in prose ? prose.text : ' · ';
  return isBlock(prose) ? `${words} ` : words;
}

function ping({ name, discordId, text, dueAt, reminder }: Awaited): string {
  const who = discordId ? `<@${discordId}>` : `**${excerpt(name)}**`;
  // Discord shows this as "in 6 hours", in each reader's own language.
  const deadline = dueAt === null ? '' : ` Play moves on <t:${Math.floor(dueAt / 1000)}:R>.`;
  return `${who}, ${reminder ? 'time is running out' : 'the table is waiting for you'}: ${excerpt(text).replace(/\.$/, '')}.${deadline}`;
}

function paragraphOf(notice: Notice, { address, records }: Setting): string {
  const place =
    notice.kind === 'entry' ? { scene: notice.entry.scene, entry: notice.entry.id } : { scene: notice.scene };
  const scene = records.get(SCENE, place.scene);
  // The scene may have been made private, and renamed, since.
  const title = scene && !scene.audience && scene.id !== MAIN_SCENE ? excerpt(scene.title) : 'Open';
  const link = `[${title}](<${address}?${new URLSearchParams(Object.entries(place))}>)`;
  if (notice.kind === 'awaited') return `${ping(notice)} ${link}`;
  // The post and the card each get their own excerpt, so that a long post never crowds out its roll.
  const { post, card, ...entry } = notice.entry;
  const parts = [post && { ...entry, post }, card && { ...entry, card }];
  return [...parts.flatMap((part) => (part ? excerpt(entryProse(part).map(wordsOf).join('')) : [])), link].join('\n');
}

/** One message of as many of the first notices as fit, and how many that is. */
export function compose(notices: readonly Notice[], setting: Setting): Message & { count: number } {
  const users = new Set<string>();
  let [content, count] = ['', 0];
  for (const notice of notices) {
    const longer = `${content}\n\n${paragraphOf(notice, setting)}`.trimStart();
    if (longer.length > LONGEST_MESSAGE && count > 0) break;
    [content, count] = [longer, count + 1];
    if (notice.kind === 'awaited' && notice.discordId) users.add(notice.discordId);
  }
  return { content, users: [...users], count };
}
