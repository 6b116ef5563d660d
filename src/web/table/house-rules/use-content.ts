import type { ContentView } from '../../../table/content/content-view.ts';
import { useCampaign } from '../../campaign/context.ts';
import type { GameTypes } from '../../games/game-page.ts';

/** The campaign's content, whatever its game. */
export function useContent(): ContentView {
  return useCampaign<GameTypes & { content: ContentView }>().content;
}
