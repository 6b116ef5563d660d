import type { PassageView } from '../posts/passage-view.ts';
import type { PromptView } from '../prompts/prompt.ts';
import type { Settings } from '../settings.ts';

/** `all`, or the players' seats that know of something. */
export type ShownTo = 'all' | readonly string[];

export interface SeatView {
  readonly id: string;
  readonly name: string;
  readonly gm: boolean;
  readonly away: boolean;
}

export interface SceneView {
  readonly id: string;
  readonly title: string;
  readonly closed: boolean;
  readonly seats: ShownTo;
}

/** The table's part of a sheet; the game adds its own fields beside these. */
export interface CharacterView {
  readonly id: string;
  readonly name: string;
  readonly npc: boolean;
  /** A player character without a seat can be claimed. */
  readonly seat: string | null;
  readonly retired: boolean;
  readonly portrait: string | null;
  readonly conditions: readonly string[];
  /** For its player and the GM. */
  readonly notes?: string;
  /** For the GM. */
  readonly shownTo?: ShownTo;
}

export interface HandoutView {
  readonly id: string;
  readonly title: string;
  /** The words of `passages`, without their tags. */
  readonly text: string;
  readonly passages: readonly PassageView[];
  readonly picture: string | null;
  /** For the GM. */
  readonly source?: string;
  /** For the GM. */
  readonly shownTo?: ShownTo;
}

export interface WaitView {
  readonly scene: string;
  /** Nobody, when it falls to the GM. */
  readonly seat: string | null;
  readonly text: string;
  readonly dueAt: number | null;
}

/** All that one seat may know of a campaign, apart from its feed and its content. */
export interface View<Sheet extends object = object, Fight extends object = object, Numbers extends object = object> {
  readonly game: string;
  readonly name: string;
  readonly me: SeatView & { readonly discordId: string | null };
  readonly seats: readonly SeatView[];
  readonly settings: Settings;
  /** The game's starting numbers in this campaign. */
  readonly numbers: Numbers;
  readonly scenes: readonly SceneView[];
  readonly characters: readonly (CharacterView & Sheet)[];
  /** The main scene's fight, or else the first of `fights`. */
  readonly fight: (Fight & { readonly scene: string }) | null;
  readonly fights: readonly (Fight & { readonly scene: string })[];
  readonly handouts: readonly HandoutView[];
  /** What this seat is asked; for the GM, what anyone is asked, and the to-dos. */
  readonly prompts: readonly PromptView[];
  readonly waits: readonly WaitView[];
  readonly waitingOn: readonly string[];
  /** For the GM. */
  readonly gm?: { readonly notes: string; readonly discord: boolean };
}
