/** Kahan's summation. Added plainly, the million chances of a d1000000 would be out by more than 1e-12. */
export class RunningSum {
  value = 0;
  #excess = 0;

  add(term: number): void {
    const owed = term - this.#excess;
    const sum = this.value + owed;
    this.#excess = sum - this.value - owed;
    this.value = sum;
  }
}
