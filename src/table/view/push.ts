import { dequal } from 'dequal/lite';
import type { EntryView } from '../feed/entry-view.ts';
import type { View } from './view.ts';

/** The lists of a view that can be long, and so are pushed item by item. */
const LONG_LISTS = ['characters', 'handouts'] as const;
type LongList = (typeof LONG_LISTS)[number];

interface ListPatch<Item> {
  /** New and changed items, whole. */
  readonly changed: readonly Item[];
  /** Every id in order, if any came or went. */
  readonly ids?: readonly string[];
}

/** The fields of a view that changed. Applying one twice does no harm. */
export type ViewPatch = Partial<Omit<View, LongList>> & { readonly [List in LongList]?: ListPatch<View[List][number]> };

/** One message of the live connection. A seat is sent one only when something that it sees has changed. */
export interface Push {
  /** New entries, oldest first, whole. */
  readonly entries?: readonly EntryView[];
  /** Older entries that were edited, amended or undone, whole. */
  readonly revised?: readonly EntryView[];
  readonly view?: ViewPatch;
  /** What to fetch again: the content has changed, or so has what this seat may read of the past. */
  readonly stale?: readonly ('view' | 'feed' | 'content')[];
}

export function diffViews(before: View, after: View): ViewPatch | undefined {
  const changes = (Object.keys(after) as (keyof View)[]).flatMap((field) => {
    if (dequal(before[field], after[field])) return [];
    return [[field, isLongList(field) ? diffLists(before[field], after[field]) : after[field]]];
  });
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

export function patchView<Patched extends View>(view: Patched, patch: ViewPatch): Patched {
  const lists = LONG_LISTS.map((field) => [field, patchList<Item>(view[field], patch[field])]);
  return { ...view, ...patch, ...Object.fromEntries(lists) };
}

interface Item {
  readonly id: string;
}

function isLongList(field: string): field is LongList {
  return LONG_LISTS.some((list) => list === field);
}

const idsOf = (items: readonly Item[]) => items.map(({ id }) => id);
const byId = <Listed extends Item>(items: readonly Listed[]) => new Map(items.map((item) => [item.id, item]));

function diffLists(before: readonly Item[], after: readonly Item[]): ListPatch<Item> {
  const old = byId(before);
  const changed = after.filter((item) => !dequal(old.get(item.id), item));
  return dequal(idsOf(before), idsOf(after)) ? { changed } : { changed, ids: idsOf(after) };
}

function patchList<Listed extends Item>(items: readonly Listed[], patch: ListPatch<Listed> | undefined) {
  if (!patch) return items;
  const latest = byId([...items, ...patch.changed]);
  return (patch.ids ?? idsOf(items)).flatMap((id) => latest.get(id) ?? []);
}
