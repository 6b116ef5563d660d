import { fold } from '../../common/names.ts';
import type { Dice } from '../../dice/dice.ts';
import { seededDice } from '../../dice/sources.ts';
import { pick, type Voice, voiceOf } from './voices.ts';

const LETTERS_A_WORD = 6;
const MOST_WORDS = 256;

/**
 * Pronounceable nonsense to stand for a passage of about `length` characters.
 * It is given no text, so it can give nothing away, and passages of roughly one length get the same.
 */
export function filler(language: string, length: number): string {
  const seed = seedOf(language);
  const voice = voiceOf(language, seededDice(seed));
  const count = roughWords(length);
  const dice = seededDice(seed + count);
  const sentences: string[] = [];
  for (let left = count; left > 0; ) {
    const words = Array.from({ length: Math.min(left, 4 + dice.roll(6)) }, () => word(voice, dice));
    sentences.push(words.join(' '));
    left -= words.length;
  }
  // It trails off, since the passage may end a sentence or stand in the middle of one.
  return `${sentences.map((sentence) => sentence.charAt(0).toUpperCase() + sentence.slice(1)).join('. ')}…`;
}

/** 2, 4, 8, 16 …: steps so coarse that "yes" and "no", or one name and another, look alike. */
function roughWords(length: number): number {
  return Math.min(MOST_WORDS, 2 ** Math.round(Math.log2(Math.max(2, length / LETTERS_A_WORD))));
}

function word({ onsets, vowels, endings, longestWord }: Voice, dice: Dice): string {
  const syllables = Array.from({ length: dice.roll(longestWord) }, () => pick(onsets, dice) + pick(vowels, dice));
  return syllables.join('') + (dice.roll(3) === 1 ? '' : pick(endings, dice));
}

function seedOf(language: string): number {
  return [...fold(language)].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 2 ** 31, 7);
}
