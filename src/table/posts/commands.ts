import { didYouMean, fold } from '../../common/names.ts';
import { refuse } from '../../common/refusal.ts';
import type { Voice } from '../feed/entry.ts';
import { LIMITS } from '../limits.ts';

// The slash commands that people bring from other tables.
const ROLLS = ['r', 'roll'];
const SECRET_ROLLS = ['gmr', 'gmroll', 'gr'];
const WHISPERS = ['w', 'whisper'];
const VOICES = new Map<string, Voice>([
  ['me', 'emote'],
  ['em', 'emote'],
  ['ooc', 'ooc'],
]);

const COMMAND = /^\s*\/(\p{L}+)(?![\p{L}/])\s*/u;
const LATER_SECRET = new RegExp(`^[ \\t]*[/\\\\](${[...WHISPERS, ...SECRET_ROLLS].join('|')})\\s`, 'im');

function split(text: string): { command: string; rest: string } {
  const [whole = '', command = ''] = COMMAND.exec(text) ?? [];
  return { command: command.toLowerCase(), rest: text.slice(whole.length) };
}

/** The inputs of `roll` that `/r 2d6` stands for. */
export function rollCommand(text: string): { notation: string; secret: boolean } | undefined {
  const { command, rest } = split(text);
  const secret = SECRET_ROLLS.includes(command);
  return secret || ROLLS.includes(command) ? { notation: rest.trim(), secret } : undefined;
}

export interface Spoken {
  readonly text: string;
  readonly voice?: Voice;
  /** The addressees of a whisper. */
  readonly to?: string;
}

/** Takes a leading command off a post. One that is unknown or misplaced is refused, since it may have meant "in secret". */
export function readCommand(text: string, names: () => readonly string[]): Spoken {
  const { command, rest } = split(text);
  const misplaced = LATER_SECRET.exec(rest)?.[1];
  if (misplaced) refuse('misplaced-command', `/${misplaced} works only at the very start of a post.`, 'text');
  if (command === '') return { text };
  if (WHISPERS.includes(command)) return whisper(rest, names());
  const voice = VOICES.get(command);
  if (voice) return { text: rest, voice };
  if (rollCommand(text)) refuse('misplaced-command', 'Here, write a roll as [[2d6+1]].', 'text');
  const hint = didYouMean(command, [...ROLLS, ...SECRET_ROLLS, ...WHISPERS, ...VOICES.keys()]);
  return refuse(
    'unknown-command',
    `/${command.slice(0, 20)} is no command.${hint} To begin with a slash, type \\/.`,
    'text',
  );
}

function whisper(rest: string, names: readonly string[]): Spoken {
  const enclosed = /^(?:["“]([^"”\n]+)["”]|\[([^\]\n]+)\])/.exec(rest);
  if (enclosed) return { to: enclosed[1] ?? enclosed[2], text: rest.slice(enclosed[0].length) };
  // A name may have spaces, so take the longest run of words that is one.
  const known = new Set(names.map(fold));
  const ends = Array.from(rest.slice(0, 2 * LIMITS.name).matchAll(/\S(?=[:,]?(\s|$))/g), ({ index }) => index + 1);
  const end = ends.findLast((at) => known.has(fold(rest.slice(0, at)))) ?? ends[0] ?? 0;
  return { to: rest.slice(0, end), text: rest.slice(end).replace(/^[:,]/, '') };
}
