import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Engine } from './engines/engine.ts';
import { inChunks, withParsedData } from './rows.ts';

export interface StoredEntry {
  readonly id: string;
  readonly seq: number;
  readonly scene: string;
  /** The version that last changed it. */
  readonly version: number;
  readonly data: unknown;
}

export interface PageQuery {
  readonly campaign: string;
  /** Left out, every scene. */
  readonly scenes?: readonly string[];
  /** Only entries with a lower seq. */
  readonly before?: number;
  /** Only entries with a higher seq. With this, the page starts at the oldest; otherwise at the newest. */
  readonly after?: number;
  /** Literal parts of the entry's `words`, all of which it must have. */
  readonly containing?: readonly string[];
  readonly limit: number;
}

interface Walk extends PageQuery {
  readonly order: 'asc' | 'desc';
}

const SEARCHED_AT_ONCE = 2000;
const SHOWN = ['id', 'seq', 'scene', 'version', 'data'] as const;

export function entries({ db, placeIn }: Engine) {
  const of = (campaign: string) => db.selectFrom('entries').where('campaign', '=', campaign);

  function matching(query: Walk) {
    const { campaign, before, after, containing = [], limit } = query;
    let rows = of(campaign);
    if (before !== undefined) rows = rows.where('seq', '<', before);
    if (after !== undefined) rows = rows.where('seq', '>', after);
    for (const part of containing) rows = rows.where(sql<boolean>`${placeIn}(words, ${part}) > 0`);
    return rows.orderBy('seq', query.order).limit(limit);
  }

  /** Takes a page from each scene's own index, so that a quiet scene costs no walk through a busy one. */
  function pageOfScenes(query: Walk, scenes: readonly string[]) {
    const pages = scenes.map(
      (scene) => sql`select seq from ${matching(query).where('scene', '=', scene).select('seq')} as page`,
    );
    const merged = sql<number>`(${sql.join(pages, sql` union all `)} order by seq ${sql.raw(query.order)} limit ${query.limit})`;
    return of(query.campaign).select(SHOWN).where('seq', 'in', merged).execute();
  }

  async function page(query: Walk): Promise<StoredEntry[]> {
    if (!query.scenes) return (await matching(query).select(SHOWN).execute()).map(withParsedData);
    const rows = [];
    for (const scenes of inChunks(query.scenes)) rows.push(...(await pageOfScenes(query, scenes)));
    const sign = query.order === 'asc' ? 1 : -1;
    return rows
      .sort((one, other) => sign * (one.seq - other.seq))
      .slice(0, query.limit)
      .map(withParsedData);
  }

  /** A search may have to read every entry, so it takes a stretch at a time and lets others play in between. */
  async function search(query: Walk): Promise<StoredEntry[]> {
    const stretch = matching({ ...query, containing: [], limit: 1 }).offset(SEARCHED_AT_ONCE);
    const next = (await stretch.select('seq').executeTakeFirst())?.seq;
    if (next === undefined) return page(query);

    const [near, rest] =
      query.order === 'asc' ? [{ before: next }, { after: next - 1 }] : [{ after: next }, { before: next + 1 }];
    const found = await page({ ...query, ...near });
    if (found.length === query.limit) return found;
    await nextTurn();
    return [...found, ...(await search({ ...query, ...rest, limit: query.limit - found.length }))];
  }

  return {
    page(query: PageQuery): Promise<StoredEntry[]> {
      const read = query.containing?.length ? search : page;
      return read({ ...query, order: query.after === undefined ? 'desc' : 'asc' });
    },

    /** Those that exist, in no particular order. */
    async byIds(campaign: string, ids: readonly string[]): Promise<StoredEntry[]> {
      const rows = [];
      for (const chunk of inChunks(ids))
        rows.push(...(await of(campaign).select(SHOWN).where('id', 'in', chunk).execute()));
      return rows.map(withParsedData);
    },

    async basis(campaign: string, id: string): Promise<unknown> {
      const row = await of(campaign).select('basis').where('id', '=', id).executeTakeFirst();
      return row?.basis ? JSON.parse(row.basis) : undefined;
    },

    /** The entries made or changed after this version, oldest first. */
    async changedSince(campaign: string, version: number): Promise<StoredEntry[]> {
      const made = of(campaign).select(SHOWN).where('seq', '>', version);
      const changed = of(campaign).select(SHOWN).where('version', '>', version).whereRef('version', '>', 'seq');
      const rows = await made.unionAll(changed).execute();
      const distinct = new Map(rows.map((row) => [row.id, row]));
      return [...distinct.values()].sort((one, other) => one.seq - other.seq).map(withParsedData);
    },
  };
}
