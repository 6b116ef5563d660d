import { useCallback, useSyncExternalStore } from 'react';

const PREFIX = 'dracones:';
const listeners = new Set<() => void>();
/** The truth while the page is open, so that typing still works where storage is full or switched off. */
const values = new Map<string, unknown>();

export function readStored<Value>(key: string): Value | undefined {
  if (!values.has(key)) {
    try {
      values.set(key, JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? undefined);
    } catch {
      values.set(key, undefined);
    }
  }
  return values.get(key) as Value | undefined;
}

export function store(key: string, value: unknown) {
  values.set(key, value);
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The value lives on in memory.
  }
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** State that survives a reload, shared by all who use its `key`. Gives the value, a setter and a way to forget it. */
export function useDraft<Value>(key: string, initial: Value): [Value, (value: Value) => void, () => void] {
  const value = useSyncExternalStore(subscribe, () => readStored<Value>(key));
  const set = useCallback((next: Value) => store(key, next), [key]);
  const clear = useCallback(() => store(key, undefined), [key]);
  return [value ?? initial, set, clear];
}
