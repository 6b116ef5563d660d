/** State for `useSyncExternalStore` whose changes take turns, so that a push never overtakes the fetch before it. */
export class Store<State> {
  #state: State;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #listeners = new Set<() => void>();

  constructor(state: State) {
    this.#state = state;
  }

  readonly read = (): State => this.#state;

  readonly subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  protected set(changes: Partial<State>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of this.#listeners) listener();
  }

  protected async inTurn(step: () => Promise<void> | void): Promise<void> {
    const done = this.#queue.then(step);
    this.#queue = Promise.allSettled([done]);
    await done;
  }
}
