import { type Refusal, Refused, refuse } from '../../common/refusal.ts';
import type { Dice, Sides } from '../../dice/dice.ts';
import { enteredDice } from '../../dice/sources.ts';
import { LIMITS } from '../limits.ts';

/** Faces by role and sides, such as `damage/6`, in the order that they fell. */
export type Faces = Readonly<Record<string, readonly number[]>>;

/** Asks for the next face of a real die. Nothing has happened yet: send the action again with one more face. */
export interface MoreDice extends Refusal {
  readonly code: 'more-dice';
  readonly sides: Sides;
}

export interface CupOptions {
  readonly source: Dice;
  /** Faces from real dice. */
  readonly entered?: readonly number[];
  /** Whether to ask for a missing face rather than roll it. */
  readonly ask?: boolean;
}

/** The dice of one action: kept faces first, then entered ones, then the source. It remembers every face by role. */
export class DiceCup {
  readonly #options: CupOptions;
  readonly #entered: ReturnType<typeof enteredDice>;
  readonly #faces = new Map<string, number[]>();
  readonly #used = new Map<string, number>();
  #drawn = 0;
  #rolledAny = false;
  #lastFellUnseen = false;

  constructor(options: CupOptions) {
    this.#options = options;
    this.#entered = enteredDice(options.entered ?? [], options.source);
  }

  /** Hands the cup the faces of a roll that is being amended. */
  keep(kept: Faces): this {
    for (const [key, faces] of Object.entries(kept)) this.#faces.set(key, [...faces]);
    return this;
  }

  /** `enterable` is false for dice that the actor may not roll by hand; `whose` names them when asking. */
  for(role: string, { enterable, whose }: { enterable: boolean; whose?: string }): Dice {
    return {
      roll: (sides) => {
        if (++this.#drawn > LIMITS.diceInAction) {
          refuse('too-many-dice', `One action rolls at most ${LIMITS.diceInAction.toLocaleString('en')} dice.`);
        }
        const key = `${role}/${sides}`;
        const faces = this.#faces.get(key) ?? [];
        const index = this.#used.get(key) ?? 0;
        const face = faces[index] ?? (enterable ? this.#byHand(role, sides, whose) : this.#roll(sides));
        faces[index] = face;
        this.#faces.set(key, faces);
        this.#used.set(key, index + 1);
        return face;
      },
    };
  }

  get used(): boolean {
    return this.#drawn > 0;
  }

  get entered(): boolean {
    return (this.#options.entered?.length ?? 0) > 0;
  }

  faces(): Faces {
    return Object.fromEntries(this.#faces);
  }

  /**
   * Refuses entered faces that no die took, unless an unseen die is why: refusing a spare damage die after a miss would
   * tell of the miss, and take it back.
   */
  finish(): void {
    if (!this.#lastFellUnseen) this.#entered.finish();
  }

  #byHand(role: string, sides: Sides, whose?: string): number {
    this.#lastFellUnseen = false;
    if (this.#entered.left() > 0) return this.#entered.roll(sides);
    // Once a die has fallen unseen, asking for another would tell how it fell, and the resend would roll it again.
    if (!this.#options.ask || this.#rolledAny) return this.#roll(sides);
    const purpose = role.split(':')[0];
    const detail = `Roll a d${sides} for ${whose ? `${whose}’s` : 'the'} ${purpose}.`;
    throw new Refused<MoreDice>({ code: 'more-dice', detail, field: 'dice', sides });
  }

  #roll(sides: Sides): number {
    this.#rolledAny = true;
    this.#lastFellUnseen = true;
    return this.#options.source.roll(sides);
  }
}
