import { exact } from './arithmetic.ts';

/** What phones and word processors put in place of the plain signs. */
const LOOKALIKES = new Map([
  ['−', '-'],
  ['–', '-'],
  ['—', '-'],
  ['×', '*'],
  ['÷', '/'],
]);

/** Each ASCII character in lower case, with every kind of space as a plain one. */
const PLAIN = Array.from({ length: 128 }, (_, code) => plain(String.fromCharCode(code)));

function plain(character: string): string {
  if (/\s/.test(character)) return ' ';
  return LOOKALIKES.get(character) ?? character.replace(/[A-Z]/, (letter) => letter.toLowerCase());
}

/** A place in the notation. Letter case and lookalike signs are smoothed out as it reads. */
export class Scanner {
  readonly text: string;
  at = 0;
  /** The character at `at`, or nothing at the end. */
  next = '';

  constructor(text: string) {
    this.text = text;
    this.moveTo(0);
  }

  peek(at: number): string {
    if (at >= this.text.length) return '';
    return PLAIN[this.text.charCodeAt(at)] ?? plain(this.text.charAt(at));
  }

  moveTo(at: number): void {
    this.at = at;
    this.next = this.peek(at);
  }

  /** Steps over `character` if it is next. */
  take(character: string): boolean {
    if (this.next !== character) return false;
    this.moveTo(this.at + 1);
    return true;
  }

  /** Steps over `word` if it is next. */
  takeWord(word: string): boolean {
    for (let index = 0; index < word.length; index++) {
      if (this.peek(this.at + index) !== word[index]) return false;
    }
    this.moveTo(this.at + word.length);
    return true;
  }

  /** Steps over any spaces, and gives the character after them. */
  skipSpaces(): string {
    while (this.next === ' ') this.moveTo(this.at + 1);
    return this.next;
  }

  /** Reads the digits that are next, if there are any. */
  number(): number | undefined {
    const { text, at: start } = this;
    let value = 0;
    let at = start;
    for (; at < text.length; at++) {
      const digit = text.charCodeAt(at) - 48;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    if (at === start) return undefined;
    this.moveTo(at);
    return exact(value, start);
  }

  /** Whether the text from here on matches a sticky pattern. */
  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }
}
