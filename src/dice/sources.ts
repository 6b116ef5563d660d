import { refuse } from '../common/refusal.ts';
import { counted, numeral } from '../common/words.ts';
import { type Dice, hasFace, highestFace, lowestFace, type Sides } from './dice.ts';

/** Draws are 30 bits wide, so that the arithmetic on them stays in small integers. */
const DRAWS = 2 ** 30;

/** Dice from any supply of random 32-bit words. */
class FairDice implements Dice {
  readonly #words: Int32Array;
  readonly #refill: (words: Int32Array) => void;
  #next: number;

  constructor(buffered: number, refill: (words: Int32Array) => void) {
    this.#words = new Int32Array(buffered);
    this.#refill = refill;
    this.#next = buffered;
  }

  roll(sides: Sides): number {
    if (sides === 'F') return this.roll(3) - 2;
    for (;;) {
      if (this.#next === this.#words.length) {
        this.#refill(this.#words);
        this.#next = 0;
      }
      const draw = (this.#words[this.#next++] ?? 0) >>> 2;
      const face = draw % sides;
      // A draw from the last, incomplete run of faces would favour the low ones.
      if (draw - face <= DRAWS - sides) return face + 1;
    }
  }
}

/** The dice of real play: nobody can predict them. */
export const secureDice: Dice = new FairDice(4096, (words) => crypto.getRandomValues(words));

/** Dice that fall the same way for the same seed, on every machine. The generator is sfc32. */
export function seededDice(seed: number): Dice {
  if (!Number.isSafeInteger(seed)) refuse('bad-seed', 'A seed is a whole number, such as 7.', 'seed');
  let [a, b, c, counter] = [0, seed | 0, Math.floor(seed / 2 ** 32) | 0, 1];
  const refill = (words: Int32Array) => {
    for (let index = 0; index < words.length; index++) {
      const word = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      words[index] = word;
    }
  };
  // Neighbouring seeds start alike, so the first words are thrown away.
  refill(new Int32Array(16));
  return new FairDice(256, refill);
}

export interface EnteredDice extends Dice {
  /** How many entered faces have not been used. */
  left(): number;
  /** Call after the last roll: refuses any face that no die took. */
  finish(): void;
}

/** Faces read off real dice, used in order; `rest` rolls once they run out. */
export function enteredDice(faces: readonly number[], rest: Dice): EnteredDice {
  let used = 0;
  const left = () => faces.length - used;
  return {
    left,
    roll(sides) {
      const face = faces[used];
      if (face === undefined) return rest.roll(sides);
      used++;
      if (hasFace(sides, face)) return face;
      if (typeof face !== 'number') refuse('no-such-face', 'Give faces as a list of numbers, such as [10, 4].', 'dice');
      const range = `${numeral(lowestFace(sides))} to ${highestFace(sides)}`;
      const detail = `Entered face number ${used} is ${numeral(face)}, but that die is a d${sides}, which shows ${range}.`;
      return refuse('no-such-face', detail, 'dice');
    },
    finish() {
      if (left() === 0) return;
      const detail = `You entered ${counted(faces.length, 'face')}, but this roll takes ${used}. Remove what is left over.`;
      refuse('faces-left-over', detail, 'dice');
    },
  };
}
