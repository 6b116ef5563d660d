import type { EventEmitter } from 'node:events';

/** How much of something each seat is using just now. */
export class Tally {
  readonly #bySeat = new Map<string, number>();
  #total = 0;

  get total(): number {
    return this.#total;
  }

  of(seat: string): number {
    return this.#bySeat.get(seat) ?? 0;
  }

  /** Counts `amount` against the seat until `user` closes. */
  hold(seat: string, amount: number, user: EventEmitter & { readonly destroyed: boolean }): void {
    if (user.destroyed) return;
    this.#add(seat, amount);
    user.once('close', () => this.#add(seat, -amount));
  }

  #add(seat: string, amount: number): void {
    const held = this.of(seat) + amount;
    this.#total += amount;
    if (held === 0) this.#bySeat.delete(seat);
    else this.#bySeat.set(seat, held);
  }
}
