import { fold } from '../../common/names.ts';
import { Refused, refuse } from '../../common/refusal.ts';
import type { Dice } from '../../dice/dice.ts';
import { explainRolled } from '../../dice/explain.ts';
import { parse } from '../../dice/parse.ts';
import { rollExpression } from '../../dice/roll.ts';
import type { Table } from '../actions/table.ts';
import type { Game, TagUse } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { privateSeal } from './addressees.ts';
import { bareText, DICE_TAG, type Markup, parseMarkup, type Tagged } from './markup.ts';
import type { Passage, RollPassage, Seal, SealedPassage, Style } from './passage.ts';

const PRIVATE = 'private';
const STYLES = new Map<string, Style>([
  ['b', 'bold'],
  ['i', 'italic'],
  ['u', 'underline'],
  ['s', 'strike'],
  ['quote', 'quote'],
  ['spoiler', 'spoiler'],
  ['ooc', 'ooc'],
]);

/** What some forums put after the author's name: `Gwen, post: 123, member: 4`. */
const QUOTE_IDS = /, post: .*/;

export interface Composing extends Pick<TagUse, 'medium' | 'speaker'> {
  /** The addressees, if all of it is a whisper. */
  readonly to?: string;
  /** What an edit replaces. Its rolls and seals are carried over wherever the new text has them in the same place. */
  readonly previous?: readonly Passage[];
}

/** Turns typed text into passages: rolls its dice and gives each sealed passage its audience. */
export function compose(table: Table, game: Game, text: string, composing: Composing): Passage[] {
  const markup = parseMarkup(text, [PRIVATE, ...Object.keys(game.tags ?? {})]);
  const whole = composing.to === undefined ? markup : [{ tag: PRIVATE, argument: composing.to, inside: markup }];
  return new Composer(table, game, composing).passages(whole, keepable(composing.previous ?? []));
}

/** The rolls and seals directly inside one seal, or outside all of them. */
export function keepable(passages: readonly Passage[]): (RollPassage | SealedPassage)[] {
  return passages.flatMap((passage) => {
    if (passage.kind === 'text') return [];
    return passage.kind === 'styled' ? keepable(passage.passages) : [passage];
  });
}

function take<Found extends Passage>(
  kept: Passage[],
  where: (passage: Passage) => passage is Found,
): Found | undefined {
  const found = kept.find(where);
  if (found) kept.splice(kept.indexOf(found), 1);
  return found;
}

class Composer {
  readonly #table: Table;
  readonly #game: Game;
  readonly #composing: Composing;
  readonly #dice: Dice;
  #rolls = 0;

  constructor(table: Table, game: Game, composing: Composing) {
    this.#table = table;
    this.#game = game;
    this.#composing = composing;
    this.#dice = table.dice()('roll:post');
  }

  passages(markup: readonly Markup[], kept: Passage[]): Passage[] {
    return markup.flatMap((part) => (typeof part === 'string' ? text(part) : this.#tagged(part, kept)));
  }

  #tagged(tagged: Tagged, kept: Passage[]): Passage | Passage[] {
    const { tag, argument, inside } = tagged;
    if (tag === DICE_TAG || tag === 'roll') return this.#roll(tagged, kept);
    if (tag === PRIVATE || this.#game.tags?.[tag]) return this.#sealed(tagged, kept);
    const passages = this.passages(inside, kept);
    const style = STYLES.get(tag);
    if (style) return { kind: 'styled', style, label: argument.replace(QUOTE_IDS, ''), passages };
    if (tag === 'list') return asList(passages, argument ? '1.' : '-');
    if (tag !== 'url' && tag !== 'img') return passages;
    const address = (argument || wordsOnly(tagged)).trim().replace(/[<>\s]/g, encodeURIComponent);
    return [text('['), ...passages, text(`](<${address}>)`)];
  }

  #sealed(tagged: Tagged, kept: Passage[]): SealedPassage {
    const { tag, inside } = tagged;
    const argument = fold(tagged.argument);
    const previous = take(
      kept,
      (old): old is SealedPassage => old.kind === 'sealed' && old.tag === tag && old.argument === argument,
    );
    const passages = this.passages(inside, keepable(previous?.passages ?? []));
    if (previous) return { ...previous, passages };
    return { kind: 'sealed', id: this.#table.newId(), tag, argument, ...this.#seal(tagged), passages };
  }

  #seal({ tag, argument, inside }: Tagged): Seal {
    const { medium, speaker } = this.#composing;
    // What is sealed further in must not show in the length of the filler.
    const length = bareText(inside.filter((part) => typeof part === 'string' || STYLES.has(part.tag))).trim().length;
    return (
      this.#game.tags?.[tag]?.(this.#table, { argument, length, medium, speaker }) ?? privateSeal(this.#table, argument)
    );
  }

  /** Forums write both `[dice=Attack]1d20[/dice]` and `[dice=1d20]Attack[/dice]`. */
  #roll(tagged: Tagged, kept: Passage[]): Passage[] {
    if (++this.#rolls > LIMITS.rollsInPost)
      refuse('too-many-rolls', `A post can have at most ${LIMITS.rollsInPost} rolls.`, 'text');
    const [inside, argument] = [wordsOnly(tagged).trim(), tagged.argument];
    const [notation, label] =
      /^\d*d[\d%f]/i.test(argument) && !/\dd\d|^d\d/i.test(inside) ? [argument, inside] : [inside, argument];
    const previous = take(kept, (old): old is RollPassage => old.kind === 'roll' && old.notation === notation);
    return [...(label ? [text(`${label}: `)] : []), previous ?? this.#rolled(notation)];
  }

  #rolled(notation: string): RollPassage {
    try {
      const rolled = rollExpression(parse(notation), this.#dice);
      return { kind: 'roll', notation, total: rolled.total, dice: rolled.dice, working: explainRolled(rolled) };
    } catch (error) {
      if (!(error instanceof Refused) || error.refusal.field === 'dice') throw error;
      return refuse(error.refusal.code, `In [[${notation.slice(0, 40)}]]: ${error.refusal.detail}`, 'text');
    }
  }
}

function text(words: string): Passage {
  return { kind: 'text', text: words };
}

function asList(passages: readonly Passage[], bullet: string): Passage[] {
  const item = (words: string) =>
    words.split('[*]').map((part, index, all) => (index < all.length - 1 ? part.trimEnd() : part));
  const items = passages.map((passage) =>
    passage.kind === 'text' ? text(item(passage.text).join(`\n${bullet} `)) : passage,
  );
  return [text('\n\n'), ...items, text('\n\n')];
}

/** A roll or an address is copied out of its tag, where a seal inside it would be lost. */
function wordsOnly({ tag, inside }: Tagged): string {
  if (inside.some((part) => typeof part !== 'string'))
    refuse('broken-tag', `[${tag}] cannot have other tags inside it.`, 'text');
  return bareText(inside);
}
