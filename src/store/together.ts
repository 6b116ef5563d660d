import { setImmediate as nextTurn } from 'node:timers/promises';
import { inChunks } from './rows.ts';

/**
 * Lets lookups that are made in one turn of the event loop share a query, as commits share a transaction. The query
 * starts after each of them was asked for, so no answer is out of date. `nameOf` matches rows to keys.
 */
export function together<Key, Row extends Key>(nameOf: (key: Key) => string, query: (keys: Key[]) => Promise<Row[]>) {
  const asked = new Map<string, Key>();
  let found: Promise<Map<string, Row[]>> | undefined;

  async function lookUp() {
    await nextTurn();
    const keys = [...asked.values()];
    asked.clear();
    found = undefined;
    const rows = await Promise.all(Array.from(inChunks(keys), (chunk) => query(chunk)));
    return Map.groupBy(rows.flat(), nameOf);
  }

  return async (key: Key): Promise<Row[]> => {
    const name = nameOf(key);
    asked.set(name, key);
    found ??= lookUp();
    return (await found).get(name) ?? [];
  };
}
