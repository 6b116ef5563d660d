import type { Die, Sum } from '../../dice/dice.ts';
import { explainSum } from '../../dice/explain.ts';
import { type Audience, admits, EVERYONE, type Reader } from '../audience.ts';
import { type Phrase, seePhrase } from './phrase.ts';

/** `good` and `bad` are outcomes, `grave` is a Fumble or a knock-out, `aside` is bookkeeping. */
export type Tone = 'good' | 'bad' | 'grave' | 'aside';

export interface ShownRoll {
  readonly total: number;
  readonly dice: readonly Die[];
  /** The sum in words: `10→4, 1 + Brawling 5 = 20`. */
  readonly working: string;
}

/** One line of a card. The first that a reader may see is its heading. */
export interface Fact {
  readonly text: Phrase;
  readonly audience?: Audience;
  readonly tone?: Tone;
  /** Whoever sees the fact sees the total; the faces and terms are for `details`. */
  readonly roll?: ShownRoll & { readonly details: Audience };
  /** The id of a handout that it announces. */
  readonly handout?: string;
}

export interface FactView extends Partial<ShownRoll> {
  readonly text: string;
  readonly tone?: Tone;
  readonly handout?: string;
}

export function shownSum(sum: Sum, details: Audience = EVERYONE): Fact['roll'] {
  return { total: sum.total, dice: sum.dice, working: explainSum(sum), details };
}

export function seeFacts(facts: readonly Fact[], reader: Reader): FactView[] {
  return facts
    .filter((fact) => admits(fact.audience, reader))
    .map(({ text, tone, roll, handout }) => ({
      text: seePhrase(text, reader),
      ...(tone && { tone }),
      ...(handout && { handout }),
      ...(roll && { total: roll.total }),
      ...(roll && admits(roll.details, reader) && { dice: roll.dice, working: roll.working }),
    }));
}
