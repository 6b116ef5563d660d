import { useEffect, useLayoutEffect, useRef, useState } from 'react';

/** How near the end still counts as being there, and how near an edge more is fetched. */
const AT_END_PX = 48;
const NEAR_EDGE_PX = 600;

export const END = Symbol('end');
/** An entry's id, and how far below the top of the feed it stands. */
type Hold = typeof END | { readonly entry: string; readonly offset: number };

interface Edges {
  /** The list goes on past its last entry, so its end is not the end. */
  readonly hasNewer: boolean;
  onNearTop(): void;
  onNearBottom(): void;
}

/**
 * Keeps what is being read still while entries come and go above it, or else keeps to the end.
 * Safari has no scroll anchoring of its own. Entries are the list's children, each with `data-entry`.
 */
export function useScrollKeeper(edges: Edges) {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const hold = useRef<Hold>(END);
  /** Where the last correction left the scroller, so that its echo is not taken for the reader's own scrolling. */
  const settledAt = useRef(0);
  const [atEnd, setAtEnd] = useState(true);

  const rows = () => [...(list.current?.children ?? [])].filter((row) => row instanceof HTMLElement);
  const distanceToEnd = (box: HTMLElement) => box.scrollHeight - box.scrollTop - box.clientHeight;

  function note(box: HTMLElement) {
    const isAtEnd = !edges.hasNewer && distanceToEnd(box) < AT_END_PX;
    const top = rows().find((row) => row.offsetTop + row.offsetHeight > box.scrollTop);
    hold.current = isAtEnd || !top ? END : { entry: top.dataset.entry ?? '', offset: top.offsetTop - box.scrollTop };
    settledAt.current = box.scrollTop;
    setAtEnd(isAtEnd);
  }

  function restore() {
    const box = scroller.current;
    const held = hold.current;
    if (!box) return;
    const row = held !== END && rows().find(({ dataset }) => dataset.entry === held.entry);
    const wanted = row ? row.offsetTop - held.offset : box.scrollHeight;
    // Setting it needlessly would stop a flick that is still gliding.
    if (Math.abs(wanted - box.scrollTop) >= 1) box.scrollTop = wanted;
    note(box);
  }

  function onScroll() {
    const box = scroller.current;
    if (!box || box.scrollTop === settledAt.current) return;
    note(box);
    if (box.scrollTop < NEAR_EDGE_PX) edges.onNearTop();
    if (distanceToEnd(box) < NEAR_EDGE_PX) edges.onNearBottom();
  }

  const latestRestore = useRef(restore);
  useLayoutEffect(() => {
    latestRestore.current = restore;
    restore();
  });
  useEffect(() => {
    const observer = new ResizeObserver(() => latestRestore.current());
    for (const box of [scroller.current, list.current]) if (box) observer.observe(box);
    return () => observer.disconnect();
  }, []);

  /** Takes effect at the next render. */
  function holdAt(entry: string | typeof END) {
    hold.current = entry === END ? END : { entry, offset: AT_END_PX };
    if (entry !== END) setAtEnd(false);
  }

  return { scroller, list, atEnd, onScroll, holdAt };
}
