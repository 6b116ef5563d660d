import { fold } from '../../common/names.ts';
import type { Dice } from '../../dice/dice.ts';

/** The sounds that a language's filler is made of. */
export interface Voice {
  readonly onsets: readonly string[];
  readonly vowels: readonly string[];
  readonly endings: readonly string[];
  readonly longestWord: number;
}

function voice(onsets: string, vowels: string, endings: string, longestWord: number): Voice {
  return { onsets: onsets.split(' '), vowels: vowels.split(' '), endings: endings.split(' '), longestWord };
}

const FAMILIAR = new Map([
  ['common', voice('b d f h l m p r t w', 'a e i o u', 'n m ld nt ry', 2)],
  ['draconic', voice('s ss v x z th sv r', 'a i y aa ia', 'x ss sh rix th', 3)],
  ['dwarvish', voice('b d dr kh th br z g', 'a u o û', 'm nd rn l zd rim', 2)],
  ['elvish', voice('l n s th v m r f', 'a e i ae ie ë', 'l n th las riel', 3)],
  ['giant', voice('h hr j m v b st', 'o oo au ö u', 'm ng rm ld nn', 2)],
  ['goblin', voice('sn k n p z skr y', 'i ee e', 'k p x tch bble', 2)],
  ['orcish', voice('g gr kr m r gh ug', 'a u o aa', 'g k sh rg gh', 2)],
]);

const ONSETS = 'b ch d dz f g h j k kw l m n ny p pl q r s sh t tl tr ts v w y z zh'.split(' ');
const VOWELS = 'a e i o u ai ao ei ia oa ou ua á é í ó ü'.split(' ');
const ENDINGS = 'b ch d f k l m n ng nt p r s sh st t z'.split(' ');

export function pick(sounds: readonly string[], dice: Dice): string {
  return sounds[dice.roll(sounds.length) - 1] ?? '';
}

/** A language that a GM invents draws its own few sounds, with dice that are seeded from its name. */
export function voiceOf(language: string, dice: Dice): Voice {
  const some = (sounds: readonly string[], length: number) => Array.from({ length }, () => pick(sounds, dice));
  return (
    FAMILIAR.get(fold(language)) ?? {
      onsets: some(ONSETS, 7),
      vowels: some(VOWELS, 4),
      endings: some(ENDINGS, 3),
      longestWord: 1 + dice.roll(2),
    }
  );
}
