import { createContext, use } from 'react';
import type { CharacterView, View } from '../../table/view/view.ts';
import type { CampaignApi } from '../api/campaign-api.ts';
import type { GamePage, GameTypes, ViewOf } from '../games/game-page.ts';

export type Pane = 'story' | 'sheet' | 'table';

/** Where in a campaign the page is. It is kept in the address, so links and the Back button work. */
export interface Place {
  /** The pane that a narrow screen shows. */
  readonly pane?: Pane;
  readonly scene?: string;
  /** An entry to scroll to. */
  readonly entry?: string;
  /** The character whose sheet is open. */
  readonly sheet?: string;
  /** The seat through whose eyes the GM is looking. */
  readonly as?: string;
}

export interface Campaign<Types extends GameTypes = GameTypes> {
  readonly id: string;
  readonly view: ViewOf<Types>;
  readonly content: Types['content'];
  readonly game: GamePage;
  readonly api: CampaignApi;
  /** The id of the open scene, where actions land. */
  readonly scene: string;
  /** The GM is viewing as another seat. */
  readonly readOnly: boolean;
  /** Changes the parts of the place that are named: `go({ pane: 'sheet', sheet: id })`, `go({ as: seat })`. */
  go(place: Place): void;
}

export const CampaignContext = createContext<Campaign | undefined>(undefined);

/** The open campaign, kept up to date. A game's components name their own `Types`. */
export function useCampaign<Types extends GameTypes = GameTypes>(): Campaign<Types> {
  const campaign = use(CampaignContext);
  if (!campaign) throw new Error('No campaign is open');
  return campaign as Campaign<Types>;
}

/** Whether a seat is in the open scene. A character that nobody plays goes wherever the GM likes. */
export function isInScene({ view, scene }: Campaign, seat: string | null): boolean {
  const { seats = 'all' } = view.scenes.find(({ id }) => id === scene) ?? {};
  return seat === null || seats === 'all' || seats.includes(seat);
}

/** Whether this seat may act as the character. */
export function plays({ me }: View, character: CharacterView): boolean {
  return me.gm || character.seat === me.id;
}
