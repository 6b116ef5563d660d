import { refuse } from '../common/refusal.ts';
import type { Dice } from '../dice/dice.ts';
import { seededDice } from '../dice/sources.ts';

/** A fight that nobody has won after this many rounds is a stalemate. */
export const MOST_ROUNDS = 100;
export const USUAL_FIGHTS = 10_000;
export const MOST_FIGHTS = 10_000_000;

/** A line-up that a game has made ready to be fought many times. */
export interface Matchup {
  readonly sides: readonly string[];
  /** `side` is an index into `sides`. */
  readonly fighters: readonly { readonly name: string; readonly side: number }[];
  /** How the fighters choose what to do, in a sentence or two. */
  readonly tactics: string;
  /** Anything else that a reader must know before trusting the figures. */
  readonly caveat?: string;
  /** Plays one whole fight, from fresh. */
  fight(dice: Dice): FightResult;
}

export interface FightResult {
  /** An index into `sides`, or nothing for a stalemate. */
  readonly winner: number | undefined;
  readonly rounds: number;
  /** For each of `fighters`, whether they went down. */
  readonly down: readonly boolean[];
}

/** Chances are shares of 1. */
export interface Forecast {
  readonly fights: number;
  /** The true chance is within `margin` of `wins`, 19 times in 20. */
  readonly sides: readonly { readonly name: string; readonly wins: number; readonly margin: number }[];
  readonly stalemates: number;
  readonly meanRounds: number;
  readonly fighters: readonly { readonly name: string; readonly side: number; readonly down: number }[];
  readonly tactics: string;
  readonly caveat?: string;
}

export interface ForecastOptions {
  readonly fights?: number;
  readonly seed?: number;
}

/** Fighters times rounds: a few hundredths of a second, however large or endless the fight. */
const TURNS_PER_SLICE = 50_000;

/** Plays the fights a slice at a time, giving the figures so far after each. The last figures are the whole forecast. */
export function* forecastInSlices(matchup: Matchup, options: ForecastOptions = {}): Generator<Forecast, void> {
  const { fights = USUAL_FIGHTS, seed = 1 } = options;
  if (!Number.isInteger(fights) || fights < 1 || fights > MOST_FIGHTS) {
    refuse('bad-fight-count', 'The number of fights is a whole number from 1 to 10,000,000.', 'fights');
  }
  const dice = seededDice(seed);
  const record = new FightRecord(matchup);
  while (record.fights < fights) {
    const pauseAt = record.rounds + TURNS_PER_SLICE / matchup.fighters.length;
    do record.add(matchup.fight(dice));
    while (record.fights < fights && record.rounds < pauseAt);
    yield record.forecast();
  }
}

/** Plays all of the fights at once. */
export function forecast(matchup: Matchup, options?: ForecastOptions): Forecast {
  let latest = new FightRecord(matchup).forecast();
  for (latest of forecastInSlices(matchup, options));
  return latest;
}

class FightRecord {
  fights = 0;
  rounds = 0;
  #stalemates = 0;
  readonly #wins: number[];
  readonly #downs: number[];
  readonly #matchup: Matchup;

  constructor(matchup: Matchup) {
    this.#matchup = matchup;
    this.#wins = matchup.sides.map(() => 0);
    this.#downs = matchup.fighters.map(() => 0);
  }

  add({ winner, rounds, down }: FightResult): void {
    this.fights++;
    this.rounds += rounds;
    if (winner === undefined) this.#stalemates++;
    else this.#wins[winner] = (this.#wins[winner] ?? 0) + 1;
    for (let index = 0; index < down.length; index++) {
      if (down[index]) this.#downs[index] = (this.#downs[index] ?? 0) + 1;
    }
  }

  forecast(): Forecast {
    const { fights } = this;
    const { sides, fighters, tactics, caveat } = this.#matchup;
    const share = (count = 0) => count / fights;
    return {
      fights,
      sides: sides.map((name, side) => {
        const wins = share(this.#wins[side]);
        return { name, wins, margin: margin(wins, fights) };
      }),
      stalemates: share(this.#stalemates),
      meanRounds: share(this.rounds),
      fighters: fighters.map(({ name, side }, index) => ({ name, side, down: share(this.#downs[index]) })),
      tactics,
      caveat,
    };
  }
}

/** The longer arm of Wilson's 95% interval, which unlike the usual formula is not 0 when a side never won. */
function margin(share: number, fights: number): number {
  const spread = 1.96 ** 2 / fights;
  const halfWidth = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4);
  return (halfWidth + Math.abs(0.5 - share) * spread) / (1 + spread);
}
